"""Lengthening a table of forecasts, so that all its rows are in one order."""

from collections.abc import Iterable

from tilewise._advice.plain.forecasts import Forecast, prices
from tilewise._advice.ranking import rank_ids
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.searcher import Searcher

CACHE_BYTES = 1 << 20
SCREENED = 2048  # Guesses that get a closer look.


def promising(position: Position, count: int) -> list[str]:
    """Return `count` legal guesses that are worth a search, the most promising first."""
    ids, legal = position.boards[0].ids, position.legal_ids()
    if position.turns_left == 1:
        guesses = list(filter(set(legal).__contains__, position.dictionary.guess_ids_of(ids)))
    else:
        problem = pose(position, width=1, screened=SCREENED, **prices(position)._asdict())
        guesses = [each[-1] for each in Searcher(problem, Cache(CACHE_BYTES)).shortlist(count)]
    if len(guesses) < count:  # The shortlist keeps only one of the guesses that split alike.
        guesses += rank_ids(position, "entropy", count, legal, ids)
    return [position.lexicon.guesses[guess] for guess in dict.fromkeys(guesses)][:count]


def in_order(position: Position, rows: Iterable[Forecast]) -> list[Forecast]:
    """Sort by what `best` minimises; then possible winners first, then by id."""
    candidates, guess_id = position.boards[0].chances, position.dictionary.guess_id

    def key(row: Forecast) -> tuple[float, float, bool, int]:
        # A first guess is searched narrowly, and the full price of its chance losses would drown
        # the rest. On the last turn, no saving after the game is worth a chance to win it.
        cost = row.cost if position.clues else row.outlook
        risk = row.risk if position.turns_left == 1 else 0
        return risk, cost, row.word not in candidates, guess_id(row.word)

    return sorted(rows, key=key)
