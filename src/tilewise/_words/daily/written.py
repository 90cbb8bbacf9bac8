"""The day that a file's row gives, by a date, a number or both."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tilewise._reading import dates
from tilewise._words.daily.dates import NEAR, number_of, puzzle_number

FIRST_SERIAL = 44_366  # The first puzzle's date, as a spreadsheet counts days.


class WrittenDay(NamedTuple):
    """What a row of a file says of its day."""

    date: dates.WrittenDate | None = None
    number: int | None = None

    @classmethod
    def in_cells(cls, cells: Sequence[str]) -> "WrittenDay":
        """Take the first date and the first number. A weekday, or the like, is neither."""
        found = (dates.read_date(cell) or dates.find_date(cell)[0] for cell in cells)
        numbers = (dates.read_number(cell) for cell in cells if not dates.read_date(cell))
        return cls(
            next(filter(None, found), None),
            next((number for number in numbers if number is not None), None),
        )

    @property
    def is_dated(self) -> bool:
        """Whether it gives a date. One that has no year gives way to a number."""
        if self.number is None:
            return self.date is not None
        return self.number >= FIRST_SERIAL or bool(self.date and self.date.has_year)

    def slip(self, day: int) -> int:
        """Return by how many days its number misses its date's puzzle, if it is meant for that."""
        miss = 0 if self.number is None or not self.date else self.number - day
        return miss if abs(miss) <= NEAR else 0

    def puzzle(self, day_first: bool | None) -> int | None:
        """Return the puzzle's number, if the row gives a day. A date outranks a number."""
        if self.date and (self.date.has_year or self.number is None):
            return puzzle_number(self.date.settled(day_first))
        if self.number is None:
            return None
        return puzzle_number(self.number - FIRST_SERIAL * (self.number >= FIRST_SERIAL))


def is_day_first(days: Iterable[WrittenDay]) -> bool | None:
    """Tell how to read 01/03/2026, from a file's other dates or the numbers beside them."""
    shown = []
    for written, number in days:
        if written:
            readings = (written.day_first, written.month_first)
            one, other = (day if day and number_of(day) == number else None for day in readings)
            shown += [written, dates.WrittenDate(written.text, one, other)]
    return dates.is_day_first(shown)


def are_row_numbers(
    rows: Iterable[tuple[WrittenDay, str]], heading: str, known: Mapping[int, str]
) -> bool:
    """Whether the undated rows count from 0 or 1, and their words are not those days' answers.

    `heading` is the text that may say that the numbers are those of puzzles.
    """
    words = {day.number: word for day, word in rows if day.number is not None and not day.is_dated}
    if len(words) < 2 or min(words) > 1 or re.search("(?i)wordle|puzzle", heading):
        return False
    return 2 * sum(known.get(number) == word for number, word in words.items()) < len(words)
