"""Proved forecasts, wherever a fixed budget of nodes is enough."""

import contextlib
from bisect import insort
from collections.abc import Sequence

from tilewise._best.forecasts import Forecast, from_plan, prices
from tilewise._game import Game
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Halted, Searcher

CACHE_BYTES = 64 << 20
MOST_RANKED = 100


def leaders(game: Game, top: int) -> list[Forecast]:
    """Return the `top` best guesses, or only the best, or none, as the budget allows."""
    found: list[Forecast] = []
    if budget := _budget(game):
        searcher, words = _searcher(game), game._lexicon.guesses
        openers = [(bound, impossible, words[id_]) for bound, impossible, id_ in searcher.openers()]
        with contextlib.suppress(Halted):
            # The best has a budget of its own, so that asking for more cannot change it.
            for count in sorted({1, min(top, MOST_RANKED)}):
                searcher.allow(budget)
                found = [_prove(game, searcher, word) for word in _rank(searcher, openers, count)]
    return found


def forecast(game: Game, words: Sequence[str]) -> list[Forecast]:
    """Return a forecast for every word, or for none."""
    if budget := _budget(game):
        searcher = _searcher(game)
        searcher.allow(budget)
        with contextlib.suppress(Halted):
            return [_prove(game, searcher, word) for word in words]
    return []


def _budget(game: Game) -> int:
    """Allow about half a second's nodes, which are dearer on more candidates; 0 if hopeless.

    Unequal weights blunt the bounds, since a guess can be better by one obscure word.
    """
    ids, weights = game.boards[0]._ids, game._lexicon.weights
    if weights[ids[0]] == weights[ids[-1]]:
        return 10**9 // max(len(ids), 128) ** 2 if len(ids) <= 500 else 0
    return 60_000 if len(ids) <= 30 else 0


def _searcher(game: Game) -> Searcher:
    return Searcher(pose(game, **prices(game)._asdict()), Cache(CACHE_BYTES))


def _rank(searcher: Searcher, openers: list[tuple[int, bool, str]], top: int) -> list[str]:
    best: list[tuple[int, bool, str]] = []
    for bound, impossible, word in openers:
        beta = NO_STRATEGY
        if len(best) == top:
            if (bound, impossible, word) > best[-1]:
                break
            beta = best[-1][0] + ((impossible, word) < best[-1][1:])
        if (cost := searcher.cost(word, beta)) < beta:
            insort(best, (cost, impossible, word))
            del best[top:]
    return [word for _, _, word in best]


def _prove(game: Game, searcher: Searcher, word: str) -> Forecast:
    return from_plan(game, word, searcher.plan(word)[1], proved=True)
