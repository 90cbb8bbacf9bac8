"""Proved forecasts, wherever a fixed budget of nodes is enough."""

import contextlib
from bisect import insort
from collections.abc import Sequence

from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._advice.ranking import may_play
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Halted, Searcher

CACHE_BYTES = 64 << 20
MOST_RANKED = 100
FEW_CANDIDATES = 30  # So few that even a poor guess, or unequal weights, cost little to prove.


def leaders(position: Position, top: int) -> list[Forecast]:
    """Return the `top` best guesses, or only the best, or none, as the budget allows."""
    found: list[Forecast] = []
    if budget := _budget(position):
        searcher = _searcher(position)
        with contextlib.suppress(Halted):
            # The best has a budget of its own, so that asking for more cannot change it.
            for count in sorted({1, min(top, MOST_RANKED)}):
                searcher.allow(budget)
                found = [
                    _prove(position, searcher, word) for word in _rank(position, searcher, count)
                ]
    return found


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    """Return a forecast for every word, or for none."""
    if budget := _budget(position):
        searcher = _searcher(position)
        searcher.allow(budget)
        with contextlib.suppress(Halted):
            return [_prove(position, searcher, word) for word in words]
    return []


def _budget(position: Position) -> int:
    """Allow about half a second's nodes, which are dearer on more candidates; 0 if hopeless.

    Unequal weights blunt the bounds, since a guess can be better by one obscure word.
    """
    ids, weights = position.boards[0].ids, position.lexicon.weights
    if position.turns_left == 1 and len(ids) > 1:
        return 0
    if weights[ids[0]] == weights[ids[-1]]:
        return 10**9 // max(len(ids), 128) ** 2 if len(ids) <= 500 else 0
    return 60_000 if len(ids) <= FEW_CANDIDATES else 0


def _searcher(position: Position) -> Searcher:
    return Searcher(pose(position, **prices(position)._asdict()), Cache(CACHE_BYTES))


def _rank(position: Position, searcher: Searcher, top: int) -> list[str]:
    ceiling = NO_STRATEGY
    likeliest = position.candidates[0]
    if top == 1 and position.remaining <= FEW_CANDIDATES and may_play(position, likeliest):
        ceiling = searcher.cost(likeliest, NO_STRATEGY) + 1  # This spares listing most guesses.
    best: list[tuple[int, bool, int]] = []
    words = position.lexicon.guesses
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


def _prove(position: Position, searcher: Searcher, word: str) -> Forecast:
    return from_plan(position, word, searcher.plan(word)[1], proved=True)
