"""Columns of numbers that count nothing: row numbers, puzzle numbers, years and dates."""

from collections.abc import Sequence
from itertools import pairwise

from tilewise._reading.lines import SAMPLE
from tilewise._words.files.cells import Row
from tilewise._words.files.dates import day_of, is_date
from tilewise._words.files.weights import is_missing, parse_weight

_NEARLY_ALL = 0.8
_MOST_ROWS = 20_000  # More than any game has had puzzles.
_YEARS = range(1900, 2100)
_LONG_RISE = 10  # Before the words, this many rising numbers are no coincidence.
_LONG_RUN = 30  # Nor, anywhere, are this many consecutive ones,
_HIGH_START = 100  # or three that start this high.


class Numbering:
    """Says which columns of a table only number or date its rows."""

    def __init__(self, rows: list[Row], words: int, others: Sequence[int]) -> None:
        self._rows, self._sample, self._words = rows, rows[:SAMPLE], words
        self._others = others
        self._dates = [place for place in others if self._holds_dates(place)]
        self._parts = next(filter(None, map(self._date_parts, others)), ())

    def meaning(self, place: int, *, is_alone: bool) -> str | None:
        """Name what a column of numbers holds, or return None if it could be weights."""
        if place in self._dates or place in self._parts:
            return "dates"
        cells = self._cells(place, self._rows[:_MOST_ROWS])
        numbers = [number for number in map(_whole, cells) if number is not None]
        if len(numbers) < max(2, len(cells) / 2):
            return None
        if all(number in _YEARS for number in numbers):
            return "years"
        if self._numbers_rows(numbers[:SAMPLE], place, is_alone):
            return "row numbers"
        is_countdown = is_alone and numbers == list(range(len(numbers), 0, -1))  # Points by rank.
        is_run = _is_run(numbers) and not is_countdown
        is_paced = self._follows_dates(place) or self._keeps_step(place)
        return "puzzle numbers" if is_run or is_paced else None

    def _cells(self, place: int, rows: list[Row]) -> list[str]:
        return [cell for row in rows if not is_missing(cell := row.cell(place))]

    def _holds_dates(self, place: int) -> bool:
        cells = self._cells(place, self._sample)
        return sum(map(is_date, cells)) > _NEARLY_ALL * len(cells)

    def _date_parts(self, start: int) -> Sequence[int]:
        """Return the three columns from `start` if they are a year, a month and a day."""
        places = range(start, start + 3)
        joined = ("-".join(map(row.cell, places)) for row in self._sample)
        return places if all(map(is_date, joined)) and self._has_year(places) else ()

    def _has_year(self, places: Sequence[int]) -> bool:
        return any(_whole(self._sample[0].cell(place)) in _YEARS for place in places)

    def _numbers_rows(self, numbers: list[int], place: int, is_alone: bool) -> bool:
        """Alone after the words, 1, 2, 3 are weights."""
        steps = {later - earlier for earlier, later in pairwise(numbers)}
        if place > self._words:
            return steps == {1} and not is_alone
        is_ranked = steps == {-1} or (min(steps) > 0 and numbers[-1] < 10**9)
        return steps == {1} or (len(numbers) >= _LONG_RISE and is_ranked)

    def _keeps_step(self, place: int) -> bool:
        """Whether another column is always as far off, like a spreadsheet's count of days."""
        for other in self._others:
            pairs = ((_whole(row.cell(place)), _whole(row.cell(other))) for row in self._sample)
            gaps = {None if one is None or two is None else one - two for one, two in pairs}
            if len(gaps) == 1 and not gaps & {0, None}:
                return True
        return False

    def _follows_dates(self, place: int) -> bool:
        """Whether the numbers rise with the dates beside them, at about one a day."""
        sources = [[column] for column in self._dates] + [self._parts] * bool(self._parts)
        for columns, month_first in ((one, order) for one in sources for order in (True, False)):
            dated = sorted(
                (day, number)
                for row in self._sample
                if (day := day_of("-".join(map(row.cell, columns)), month_first=month_first))
                and (number := _whole(row.cell(place))) is not None
            )
            gaps = [(b - a, m - n) for (a, n), (b, m) in pairwise(dated)]
            steady = sum(
                days * rise > 0 and abs(rise - days) <= 1 + days / 10 for days, rise in gaps
            )
            if steady and steady >= (len(dated) - 1) * 2 / 3:
                return True
        return False


def _whole(cell: str) -> int | None:
    """Read 1234, and also 1,234, -16, a spreadsheet's 1234.0, and the 500a of a replaced puzzle."""
    cell = cell.rstrip("ab*")
    try:
        number = parse_weight(cell.removeprefix("-")) * (-1 if cell.startswith("-") else 1)
    except ValueError:
        return None
    return int(number) if number % 1 == 0 and not is_missing(cell) else None


def _is_run(numbers: list[int]) -> bool:
    """Whether the numbers are consecutive in some order, but for a few gaps and repeats."""
    ordered = sorted(numbers)
    steps = sum(later - earlier == 1 for earlier, later in pairwise(ordered))
    is_telling = len(numbers) >= (3 if ordered[0] >= _HIGH_START else _LONG_RUN)
    return is_telling and steps >= _NEARLY_ALL * (len(numbers) - 1)
