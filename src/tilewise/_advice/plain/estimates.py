"""Forecasts from a beam search, narrowed on large positions so that it takes under a second."""

from collections.abc import Sequence
from operator import attrgetter

from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._advice.ranking import rank_ids
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Halted, Searcher
from tilewise._util.parallel import parallel_map

GUESSES_WEIGHED = 10
# On large positions they are the best by entropy of those that do well on a sample.
SAMPLED_SECRETS, SCREENED = 4000, 500
CACHE_BYTES = 32 << 20
NODES_PER_GUESS = 100_000
# The beam's width, for up to so many candidates. With more, it plays on greedily,
WIDTHS = ((150, 14), (600, 7), (1100, 4), (1600, 3), (2200, 2))
# and only with a sample of the guesses: as many as make this many pairs with the candidates.
GREEDY_PAIRS = 8_000_000


def leaders(position: Position) -> list[Forecast]:
    """Weigh the most promising guesses, and return them best first."""
    if position.turns_left == 1:  # No saving after the game is worth a chance to win it.
        measure = attrgetter("risk", "cost")
    elif _width(position) > 1:
        measure = attrgetter("cost", "risk")
    else:  # Greedy play loses obscure words at random, and their full price would drown the rest.
        measure = attrgetter("outlook", "risk")
    candidates = set(position.candidates)
    return sorted(
        forecast(position, _promising(position)),
        key=lambda each: (measure(each), each.word not in candidates, each.word),
    )


def forecast(position: Position, words: Sequence[str]) -> list[Forecast]:
    def play_out(word: str) -> Forecast:
        try:
            searcher = _searcher(position, _width(position))
            searcher.allow(NODES_PER_GUESS)
            _, plan = searcher.plan(word)
        except Halted:
            _, plan = _searcher(position, 1).plan(word)
        return from_plan(position, word, plan)

    return parallel_map(play_out, words, position.threads)


def _promising(position: Position) -> Sequence[str]:
    if position.turns_left == 1:
        return position.candidates[:GUESSES_WEIGHED]
    if _width(position) > 1:
        shortlist = _searcher(position, 1).shortlist(GUESSES_WEIGHED)
        return [position.lexicon.guesses[guess] for *_, guess in shortlist]
    ids, likeliest = position.boards[0].ids, position.candidates[0]
    sample = ids[:: 1 + len(ids) // SAMPLED_SECRETS]
    screened = rank_ids(position, "entropy", SCREENED, position.legal_ids(), sample)
    finalists = rank_ids(position, "entropy", GUESSES_WEIGHED, screened, ids)
    words = [position.lexicon.guesses[guess] for guess in finalists]
    # Entropy takes no account of the chance to win at once.
    if likeliest not in words and position.boards[0].chances[likeliest] > 0.02:
        words[-1] = likeliest
    return words


def _width(position: Position) -> int:
    return next((width for most, width in WIDTHS if position.remaining <= most), 1)


def _searcher(position: Position, width: int) -> Searcher:
    """Return a searcher with a cache of its own, so that its node count repeats."""
    legal = position.legal_ids()
    step = 1 if _width(position) > 1 else 1 + position.remaining * len(legal) // GREEDY_PAIRS
    problem = pose(position, guesses=legal[::step], width=width, **prices(position)._asdict())
    return Searcher(problem, Cache(CACHE_BYTES))
