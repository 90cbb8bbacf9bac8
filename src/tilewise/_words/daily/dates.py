"""The daily puzzle's calendar. Inside the package a day is its puzzle's number."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from tilewise._reading import dates
from tilewise._util.errors import TilewiseError

Puzzle = str | int | date
"""A day: `"today"`, a date or its text, or a puzzle's number."""

FIRST_DATE, LAST_DATE = date(2021, 6, 19), date(2099, 12, 31)
LAST_PUZZLE = (LAST_DATE - FIRST_DATE).days
FIRST_SERIAL = 44_366  # The first puzzle's date, as a spreadsheet counts days.
_NEAR = 3  # Days.


def date_of(number: int) -> date:
    return date.fromordinal(FIRST_DATE.toordinal() + number)


def number_of(day: date) -> int:
    return day.toordinal() - FIRST_DATE.toordinal()


def puzzle_number(puzzle: Puzzle) -> int:
    """Return the number of the puzzle that is meant. Today is the machine's own."""
    if isinstance(puzzle, date):
        return _in_range(number_of(puzzle), f"{puzzle:%Y-%m-%d}")
    if isinstance(puzzle, int) and not isinstance(puzzle, bool):
        return _in_range(puzzle, f"puzzle {puzzle}" if abs(puzzle) < 10**9 else "that puzzle")
    text = puzzle.strip() if isinstance(puzzle, str) else ""
    if text.lower() == "today":
        return puzzle_number(datetime.now())
    if re.fullmatch(r"-?\d{1,7}", text):
        return puzzle_number(int(text))
    with suppress(ValueError):  # The usual form is spared the time that the other patterns take.
        puzzle = date.fromisoformat(text)
    if isinstance(puzzle, date):
        return puzzle_number(puzzle)
    written, rest = dates.find_date(text[:100])
    if written and not rest.strip():
        return puzzle_number(written.settled())
    if (number := dates.read_number(text)) is not None:
        return puzzle_number(number)
    raise TilewiseError(
        "the puzzle must be today, a date such as 2026-03-01, or a number such as 1716; "
        f"got {puzzle!r:.60}"
    )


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
        return miss if abs(miss) <= _NEAR else 0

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


def wrong_day(day: int, secret: str, known: Mapping[int, str]) -> str | None:
    """Say that a finished game's secret is not its day's answer, without naming that."""
    if known.get(day, secret) == secret:
        return None
    near = [other for other in range(day - _NEAR, day + _NEAR + 1) if known.get(other) == secret]
    whose = f", but that of puzzle {near[0]:,} on {date_of(near[0])}" if near else ""
    return f"{secret} was not that day's answer{whose}"


def _in_range(number: int, name: str) -> int:
    if number < 0:
        raise TilewiseError(f"{name} is before the first puzzle, number 0 of {FIRST_DATE}")
    if number > LAST_PUZZLE:
        raise TilewiseError(f"{name} is after {LAST_DATE}, the last day that can be asked for")
    return number
