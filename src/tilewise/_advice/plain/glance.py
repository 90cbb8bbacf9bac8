"""Quicker forecasts for reviews, which weigh hundreds of positions.

A narrow beam overrates every first guess by about the same, so it tells well how far one lies
behind another: within about 0.01 of a guess of what a wide beam finds.
"""

from dataclasses import replace
from functools import lru_cache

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


@lru_cache(maxsize=16)
def _narrow(position: Position, word: str) -> Forecast:
    likely = everyday_only(position).likely_only()
    problem = pose(likely, width=WIDTH, screened=SCREENED, **prices(likely)._asdict())
    return from_plan(likely, word, Searcher(problem, Cache(CACHE_BYTES)).plan(word)[1])
