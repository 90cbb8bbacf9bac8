"""The one yardstick for a first guess on the five-letter English lists.

A wide beam plays out the likely words. The obscure ones are most of the work and a
sixtieth of the weight, so an allowance stands in for them. Later guesses may be any accepted
word, and so an opener has the same figure in a familiar game as in any other.
"""

from functools import lru_cache

from tilewise._advice.plain import book
from tilewise._advice.plain.forecasts import Forecast, from_plan, prices
from tilewise._game.position import Position
from tilewise._game.setup import Rules
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Searcher
from tilewise._words import Lexicon, load_lexicon

CACHE_BYTES = 32 << 20
LEAST_CANDIDATES, MOST_LIKELY = 2000, 3500  # Other sizes are left to the usual search.
# The beam's width with equal weights and with unequal ones. Hard mode has traps. So have the
# stricter modes, but no book holds their openers, and a wide beam would take a minute.
WIDTHS, HARD_WIDTHS = (16, 8), (120, 30)
SCREENED = 1024  # The guesses kept for a later turn, on a long answer list.
# What an obscure word costs beyond a likely one, in guesses, with the care taken not to lose it.
# Measured against games on all 14,855 words, with the fixed weights and with a day's.
NORMAL_ALLOWANCES, RESTRICTED_ALLOWANCES = (1.9, 1.5), (2.7, 2.5)
RESTRICTED_RISK = 0.025  # Of losing an obscure word. In normal mode it is all but none.


def applies(position: Position) -> bool:
    lexicon = position.lexicon
    if position.clues:
        return False
    is_usual = lexicon.bundle is not None and (position.length, position.limit) == (5, 6)
    fits = position.remaining >= LEAST_CANDIDATES and lexicon.likely <= MOST_LIKELY
    return (is_usual and fits) or book.entry_of(position) is not None


def forecast(position: Position, word: str) -> Forecast:
    """Rate any word, by the same weights as the book's openers."""
    entry = book.entry_of(position)
    lexicon = position.repertoire.source if position.repertoire else position.lexicon
    if entry and entry.puzzle is not None:
        lexicon = _lexicon_on(entry.puzzle)
    return rate(lexicon, position.rules._replace(familiar=False), word)


@lru_cache(maxsize=512)
def rate(lexicon: Lexicon, rules: Rules, word: str) -> Forecast:
    """Rate a word by exactly these weights."""
    start = Position.start(lexicon, rules, 1)
    likely = start.likely_only()
    is_normal, is_weighted = rules.mode == "normal", lexicon.weights[0] != lexicon.weights[-1]
    width = (HARD_WIDTHS if rules.mode == "hard" else WIDTHS)[is_weighted]
    screened = SCREENED if start.remaining > MOST_LIKELY else 0
    problem = pose(likely, width=width, screened=screened, **prices(likely)._asdict())
    found = from_plan(likely, word, Searcher(problem, Cache(CACHE_BYTES)).plan(word)[1])
    obscure = 1 - likely.boards[0].weight / start.boards[0].weight
    more = obscure * (NORMAL_ALLOWANCES if is_normal else RESTRICTED_ALLOWANCES)[bool(lexicon.day)]
    at_risk = 0 if is_normal else obscure * RESTRICTED_RISK
    figures = (found.expected_guesses + more, found.risk + at_risk, found.cost + more)
    expected, risk, cost = (round(figure, 6) for figure in figures)
    return Forecast(word, expected, risk, False, cost)


@lru_cache(maxsize=32)
def _lexicon_on(day: int) -> Lexicon:
    from tilewise._words.daily import for_puzzle

    return for_puzzle(load_lexicon(), day)
