"""Forecasts from a beam search, narrowed on large positions so that it takes a moment."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Halted, Searcher
from tilewise._util.parallel import parallel_map

GUESSES_WEIGHED = 10
CACHE_BYTES = 32 << 20
NODES_PER_GUESS = 100_000
# The beam's width, for up to so many candidates. With more, it plays on greedily.
WIDTHS = ((150, 14), (600, 7), (1100, 4), (1600, 3), (2200, 2))
# The guesses that screening keeps for a later turn, at most.
SCREENED = 256
# For this turn it keeps more: their pairs with the candidates are between these two numbers.
FEWEST_PAIRS, MOST_PAIRS = 3_000_000, 100_000_000


@lru_cache(maxsize=2)  # A guess that proves unsafe calls for the others again.
def leaders(position: Position) -> list[Forecast]:
    """Weigh the most promising legal guesses, and return them best first."""
    if position.turns_left == 1:  # No saving after the game is worth a chance to win it.
        measure = attrgetter("risk", "cost")
    elif _width(position) > 1:
        measure = attrgetter("cost", "risk")
    else:  # Greedy play loses obscure words at random, and their full price would drown the rest.
        measure = attrgetter("outlook", "risk")
    candidates, guess_id = set(position.candidates), position.dictionary.guess_id
    words = [position.lexicon.guesses[guess] for guess in _promising(position)]
    return sorted(
        forecast(position, words),
        key=lambda each: (measure(each), each.word not in candidates, guess_id(each.word)),
    )


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    def play_out(word: str) -> Forecast:
        try:
            searcher = _searcher(position, _width(position), SCREENED)
            searcher.allow(NODES_PER_GUESS)
            _, plan = searcher.plan(word)
        except Halted:
            _, plan = _searcher(position, 1, SCREENED).plan(word)
        return from_plan(position, word, plan)

    return parallel_map(play_out, words, position.threads)


def _promising(position: Position) -> Sequence[int]:
    if position.turns_left == 1:
        legal = set(position.legal_ids())
        candidates = position.dictionary.guess_ids_of(position.boards[0].ids)
        return [guess for guess in candidates if guess in legal][:GUESSES_WEIGHED]
    pairs = min(max(FEWEST_PAIRS, position.remaining**2 // 4), MOST_PAIRS)
    screened = max(SCREENED, pairs // position.remaining)
    return [guess for *_, guess in _searcher(position, 1, screened).shortlist(GUESSES_WEIGHED)]


def _width(position: Position) -> int:
    return next((width for most, width in WIDTHS if position.remaining <= most), 1)


def _searcher(position: Position, width: int, screened: int) -> Searcher:
    """Return a searcher with a cache of its own, so that its node count repeats."""
    problem = pose(position, width=width, screened=screened, **prices(position)._asdict())
    return Searcher(problem, Cache(CACHE_BYTES))
