"""`optimal` itself: checking what is asked, and losing no result whatever goes wrong."""

import contextlib
from collections.abc import Callable
from typing import get_args

from tilewise._game.game import Game, position_of
from tilewise._search.cache import Cache
from tilewise._search.proof.campaign import Campaign
from tilewise._search.proof.director import Director
from tilewise._search.proof.results import (
    Objective,
    Optimum,
    SearchInterrupted,
    SearchStatus,
    UnsavedWork,
)
from tilewise._util.errors import TilewiseError, require_range
from tilewise._util.files import FilePath

LEAST_MEMORY = 1 << 16
MAX_BEAM = 100_000


def optimal(
    game: Game,
    *,
    opener: str | None = None,
    top: int | None = None,
    beam: int | None = None,
    objective: Objective = "guesses",
    worst_case: bool = False,
    memory: int = 1 << 30,
    checkpoint: FilePath | None = None,
    certificate: FilePath | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchStatus], None] | None = None,
) -> Optimum:
    """Search afresh for the strategy with the least weighted total within the game's limit.

    `top` ranks that many openers. `beam` tries only that many guesses in each position, which
    is quick and proves nothing. The objective "wins" allows losses, and first makes them fewest.
    `worst_case` replaces the limit by the least that has a strategy. `memory` bounds the cache,
    in bytes. Ctrl-C raises SearchInterrupted, whose `best` is the best so far. If a finished
    search's checkpoint or certificate cannot be written, the TilewiseError has a `best` too.
    """
    position = position_of(game)
    position.rules.require_plain("optimal")
    position.require_open()
    require_range("top", 1 if top is None else top, 1)
    require_range("beam", 1 if beam is None else beam, 1, MAX_BEAM)
    require_range("memory in bytes", memory, LEAST_MEMORY)
    if objective not in get_args(Objective):
        raise TilewiseError(f"objective must be guesses or wins; got {objective!r}")
    if objective == "wins" and worst_case:
        raise TilewiseError("the worst case loses no game, so it cannot go with the most wins")
    if opener is not None:
        opener = position.playable(opener)
    if certificate is not None:
        from tilewise._search.certify import require_certifiable

        require_certifiable(
            position, certificate, beam=beam, worst_case=worst_case, objective=objective
        )

    director = Director(position.threads, memory, scheduler)
    campaign = Campaign(position, opener, top, beam, objective, worst_case, director)
    director.watch(progress, campaign.status)
    with contextlib.ExitStack() as stack:
        if checkpoint is not None:
            from tilewise._search.proof.checkpoint import Checkpoint

            opened = Checkpoint(checkpoint, position, opener, beam, worst_case, objective)
            director.checkpoint = stack.enter_context(contextlib.closing(opened))
        result = _search(campaign, director)
    if certificate is not None:
        _certify(campaign, director, result, certificate)
    if director.failure:
        raise UnsavedWork(str(director.failure), result)
    return result


def _search(campaign: Campaign, director: Director) -> Optimum:
    try:
        return campaign.result(proved=campaign.run())
    except KeyboardInterrupt:
        campaign.rescue()
        raise SearchInterrupted(campaign.result(proved=False)) from director.failure
    except MemoryError:
        raise TilewiseError("the search ran out of memory; allow its cache less") from None


def _certify(campaign: Campaign, director: Director, result: Optimum, path: FilePath) -> None:
    from tilewise._search.certify import FalseProof, certify

    cache = director.cache or Cache(director.memory)
    director.begin("certifying")
    try:
        certify(campaign.position, result.tree, campaign.opener, cache, director.report).write(path)
    except KeyboardInterrupt:
        raise SearchInterrupted(result) from director.failure
    except FalseProof as error:
        raise UnsavedWork(str(error), campaign.result(proved=False)) from None
    except TilewiseError as error:
        raise UnsavedWork(str(error), result) from None
    except MemoryError:
        raise UnsavedWork("there was too little memory for the certificate", result) from None
