"""Quicker forecasts for reviews, which weigh hundreds of positions.

A narrow beam overrates every first guess by about the same, so it tells well how far one lies
behind another: within about 0.01 of a guess of what a wide beam finds. On a crowded board later,
the obscure words are most of the work and hardly sway the choice, so they are left out.
"""

from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from tilewise._advice.familiar import everyday_only
from tilewise._advice.plain import table
from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._advice.ranking import Suggestion
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Searcher

CACHE_BYTES = 8 << 20
WIDTH, SCREENED = 2, 128
OPENERS_WEIGHED = 10
CROWDED, ENOUGH_LIKELY = 100, 6  # Candidates.
LATER_WIDTH, LATER_SCREENED, LATER_WEIGHED = 5, 256, 8


def opener(position: Position) -> Forecast:
    """Return the best first guess of a game that the book does not know."""
    words = table.promising(everyday_only(position).likely_only(), OPENERS_WEIGHED)
    return table.in_order(position, (_narrow(position, word) for word in words))[0]


def beside(position: Position, word: str, best: Suggestion) -> Forecast:
    """Forecast a first guess by how far it lies behind the best."""
    own, rival = _narrow(position, word), _narrow(position, best.word)
    expected = (best.expected_guesses or 0) + own.expected_guesses - rival.expected_guesses
    # What a narrow beam loses is mostly its own fault, and not the first guess's.
    return replace(own, expected_guesses=expected, risk=best.risk or 0)


def is_crowded(position: Position) -> bool:
    """A bot that may play any word is asked for precision, so only a familiar one cuts corners."""
    if not (position.repertoire and position.clues) or (position.turns_left or 0) < 3:
        return False
    ids = position.boards[0].ids
    return len(ids) >= CROWDED and ids[ENOUGH_LIKELY] < position.lexicon.likely


def among_likely(position: Position, word: str | None = None) -> Forecast:
    """Forecast a guess on a crowded board: this one, or else the best."""
    likely = position.likely_only()
    searcher = _searcher(likely, LATER_WIDTH, LATER_SCREENED)
    guesses = position.lexicon.guesses
    words = [word] if word else [guesses[each[-1]] for each in searcher.shortlist(LATER_WEIGHED)]
    found = (from_plan(likely, each, searcher.plan(each)[1]) for each in words)
    return min(found, key=attrgetter("cost"))


@lru_cache(maxsize=16)
def _narrow(position: Position, word: str) -> Forecast:
    likely = everyday_only(position).likely_only()
    return from_plan(likely, word, _searcher(likely, WIDTH, SCREENED).plan(word)[1])


def _searcher(position: Position, width: int, screened: int) -> Searcher:
    problem = pose(position, width=width, screened=screened, **prices(position)._asdict())
    return Searcher(problem, Cache(CACHE_BYTES))
