"""What a position costs with the best play and no limit: proved if a budget of nodes is enough.

A cost is the guesses to finish, summed over the candidates by their weights. Each position is
searched afresh, so its value depends on nothing else, and can be kept for whoever asks next.
"""

from collections.abc import Callable
from typing import NamedTuple

from tilewise._bots.memo import remembered
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Halted, Searcher

CACHE_BYTES = 16 << 20  # For one search, and freed after it.
# A proof is tried on so many candidates at most. Unequal weights blunt its bounds.
MOST_PROVED, MOST_PROVED_WEIGHTED = 500, 100
NODES = 40_000  # For one search.
# An estimate tries a few guesses a turn, from among those that their letters recommend.
WIDTH, SCREENED = 4, 256
WIDTH_NOW, SCREENED_NOW = 8, 2048


class Value(NamedTuple):
    cost: int
    guess: str
    exact: bool  # If not, some strategy has this cost, and a better one may exist.


def appraise(position: Position, guess: str) -> tuple[Value, Value]:
    """Return the value of this guess and of the best one, by the same yardstick."""
    if least := _by_floor(position) or _proved(position):
        own = _with_guess(position, guess, lambda group: _proved(group) or _estimated(group))
    else:
        least = _most_promising(position)
        own = _with_guess(position, guess, _estimated)._replace(exact=False)
    if own.cost == least.cost:  # Then a proof of the best is one of this guess too.
        own = own._replace(exact=least.exact)
    return own, own if own.cost < least.cost else least  # An estimate can be beaten.


def _with_guess(position: Position, guess: str, value_of: Callable[[Position], Value]) -> Value:
    groups = [group for group in position.branches(guess).values() if not group.won]
    later = [_by_floor(group) or value_of(group) for group in groups]
    cost = position.boards[0].weight + sum(value.cost for value in later)
    return Value(cost, guess, all(value.exact for value in later))


def _by_floor(position: Position) -> Value | None:
    """Of one or two candidates, it is best to guess the likelier."""
    [board] = position.boards
    if len(board.ids) > 2:
        return None
    second = board.weight - position.lexicon.weights[board.ids[0]]
    return Value(board.weight + second, board.candidates[0], True)


@remembered
def _proved(position: Position) -> Value | None:
    ids, weights = position.boards[0].ids, position.lexicon.weights
    if len(ids) > (MOST_PROVED if weights[ids[0]] == weights[ids[-1]] else MOST_PROVED_WEIGHTED):
        return None
    return _within_budget(position, 0)


@remembered
def _estimated(position: Position) -> Value:
    if value := _within_budget(position, WIDTH):
        return value
    cost, guess = _searcher(position, 1).solve()
    return Value(cost, position.lexicon.guesses[guess], False)


@remembered
def _most_promising(position: Position) -> Value:
    promising = _searcher(position, 1, SCREENED_NOW).shortlist(WIDTH_NOW)
    words = [position.lexicon.guesses[guess] for *_, guess in promising]
    greedy = _searcher(position, 1)
    chosen = min(words, key=lambda word: greedy.cost(word, NO_STRATEGY))
    return _with_guess(position, chosen, _estimated)._replace(exact=False)


def _within_budget(position: Position, width: int) -> Value | None:
    searcher = _searcher(position, width)
    searcher.allow(NODES)
    try:
        cost, guess = searcher.solve()
    except Halted:
        return None
    return Value(cost, position.lexicon.guesses[guess], not width)


def _searcher(position: Position, width: int, screened: int = SCREENED) -> Searcher:
    """With no width it proves. A useful guess removes a candidate, so the limit never binds."""
    unlimited = position.within(len(position.clues) + position.remaining + 1)
    return Searcher(pose(unlimited, width=width, screened=screened), Cache(CACHE_BYTES))
