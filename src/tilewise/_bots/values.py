"""What a position costs with the best play and no limit: proved if a budget of nodes is enough.

A cost is the guesses to finish, summed over the candidates by their weights. Each position is
searched afresh, so its value depends on nothing else, and can be kept for whoever asks next.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Halted, Searcher
from tilewise._words import Lexicon

MOST_KEPT = 400_000  # Values, of about 250 bytes each.
CACHE_BYTES = 16 << 20  # For one search, and freed after it.
# A proof is tried on so many candidates at most. Unequal weights blunt its bounds.
MOST_PROVED, MOST_PROVED_WEIGHTED = 500, 60
NODES = 20_000  # For one proof.
# An estimate plays on greedily, among the guesses that their letters recommend.
SCREENED, SCREENED_NOW = 256, 2048
GUESSES_WEIGHED = 10


class Value(NamedTuple):
    cost: int
    guess: str
    exact: bool  # If not, some strategy has this cost, and a better one may exist.


_kept: OrderedDict[bytes, Value] = OrderedDict()
_lock = threading.Lock()


def best(position: Position) -> Value:
    """Return the least cost of an open position, and a guess that has it.

    An estimated one is what `with_guess` finds for its guess, so that the two can be compared.
    """
    value = _remembered(position, _value)
    return value if value.exact else _remembered(position, _closer_look)


def with_guess(position: Position, guess: str) -> Value:
    """Return the cost of this guess, followed by the best play."""
    branches = position.branches(guess).values()
    later = [_remembered(branch, _value) for branch in branches if not branch.won]
    cost = position.boards[0].weight + sum(value.cost for value in later)
    return Value(cost, guess, all(value.exact for value in later))


def _remembered(position: Position, work_out: Callable[[Position], Value]) -> Value:
    [board] = position.boards
    if len(board.ids) <= 2:
        second = board.weight - position.lexicon.weights[board.ids[0]]
        return Value(board.weight + second, board.candidates[0], True)
    key = _key(position, work_out.__name__)
    with _lock:
        if known := _kept.get(key):
            _kept.move_to_end(key)
            return known
    # A guess worth playing removes a candidate, so this limit never binds.
    value = work_out(position.within(len(position.clues) + len(board.ids) + 1))
    with _lock:
        _kept[key] = value
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return value


def _value(position: Position) -> Value:
    ids, weights = position.boards[0].ids, position.lexicon.weights
    if len(ids) <= (MOST_PROVED if weights[ids[0]] == weights[ids[-1]] else MOST_PROVED_WEIGHTED):
        searcher = Searcher(pose(position), Cache(CACHE_BYTES))
        searcher.allow(NODES)
        with suppress(Halted):
            cost, guess = _solve(position, searcher)
            return Value(cost, position.lexicon.guesses[guess], True)
    cost, guess = _greedy_solve(position)
    return Value(cost, position.lexicon.guesses[guess], False)


def _solve(position: Position, searcher: Searcher) -> tuple[int, int]:
    words, first = position.lexicon.guesses, searcher.shortlist(1)[0][2]
    least = searcher.cost(words[first], NO_STRATEGY), first
    for bound, _, guess in searcher.openers(least[0]):
        if bound < least[0] and (cost := searcher.cost(words[guess], least[0])) < least[0]:
            least = cost, guess
    return least


def _greedy_solve(position: Position) -> tuple[int, int]:
    searcher = _greedy(position, SCREENED)
    guess = searcher.shortlist(1)[0][2]
    return searcher.cost(position.lexicon.guesses[guess], NO_STRATEGY), guess


def _closer_look(position: Position) -> Value:
    promising = _greedy(position, SCREENED_NOW).shortlist(GUESSES_WEIGHED)
    words = [position.lexicon.guesses[guess] for *_, guess in promising]
    searcher = _greedy(position, SCREENED)
    chosen = min(words, key=lambda word: searcher.cost(word, NO_STRATEGY))
    return with_guess(position, chosen)._replace(exact=False)


def _greedy(position: Position, screened: int) -> Searcher:
    return Searcher(pose(position, width=1, screened=screened), Cache(CACHE_BYTES))


def _key(position: Position, kind: str) -> bytes:
    """Name all that a value depends on, in 128 bits, so that long lists take no more room."""
    rules = f"{kind} {position.mode} {position.scoring} {position.remaining}"
    digest = blake2b(_fingerprint(position.lexicon) + rules.encode(), digest_size=16)
    digest.update(position.boards[0].ids)
    if position.mode != "normal":
        digest.update(position.legal_ids())
    return digest.digest()


@lru_cache(maxsize=8)
def _fingerprint(lexicon: Lexicon) -> bytes:
    tiles = map(lexicon.spelling.split, lexicon.guesses)
    return blake2b(repr((*tiles, lexicon.secrets, lexicon.weights)).encode()).digest()
