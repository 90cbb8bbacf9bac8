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
FEW_CANDIDATES = 30  # So few that even a poor guess, or unequal weights, cost little to prove.


def leaders(game: Game, top: int) -> list[Forecast]:
    """Return the `top` best guesses, or only the best, or none, as the budget allows."""
    found: list[Forecast] = []
    if budget := _budget(game):
        searcher = _searcher(game)
        with contextlib.suppress(Halted):
            # The best has a budget of its own, so that asking for more cannot change it.
            for count in sorted({1, min(top, MOST_RANKED)}):
                searcher.allow(budget)
                found = [_prove(game, searcher, word) for word in _rank(game, searcher, count)]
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
    if game.turns_left == 1 and len(ids) > 1:
        return 0
    if weights[ids[0]] == weights[ids[-1]]:
        return 10**9 // max(len(ids), 128) ** 2 if len(ids) <= 500 else 0
    return 60_000 if len(ids) <= FEW_CANDIDATES else 0


def _searcher(game: Game) -> Searcher:
    return Searcher(pose(game, **prices(game)._asdict()), Cache(CACHE_BYTES))


def _rank(game: Game, searcher: Searcher, top: int) -> list[str]:
    ceiling = NO_STRATEGY
    if top == 1 and game.remaining <= FEW_CANDIDATES:  # This spares listing most guesses.
        ceiling = searcher.cost(game.candidates[0], NO_STRATEGY) + 1
    best: list[tuple[int, bool, int]] = []
    words = game._lexicon.guesses
    for bound, cannot_win, guess in searcher.openers(ceiling):
        beta = ceiling
        if len(best) == top:
            if (bound, cannot_win, guess) > best[-1]:
                break
            beta = best[-1][0] + ((cannot_win, guess) < best[-1][1:])
        if (cost := searcher.cost(words[guess], beta)) < beta:
            insort(best, (cost, cannot_win, guess))
            del best[top:]
    return [words[guess] for _, _, guess in best]


def _prove(game: Game, searcher: Searcher, word: str) -> Forecast:
    return from_plan(game, word, searcher.plan(word)[1], proved=True)
