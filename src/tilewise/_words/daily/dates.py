"""Days, as people write them. Inside the package a day is its puzzle's number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from tilewise._util.errors import TilewiseError
from tilewise._words.files.dates import MONTH, MONTHS, TIME, WEEKDAY

Puzzle = str | int | date
"""A day: `"today"`, a date or its text, or a puzzle's number."""

FIRST_DATE, LAST_DATE = date(2021, 6, 19), date(2099, 12, 31)
LAST_PUZZLE = (LAST_DATE - FIRST_DATE).days

_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>\d{4})"
_SPELLINGS = (
    rf"{_YEAR}(?:[-/]|\. ?)(?P<month>\d\d?)(?:[-/]|\. ?)(?P<day>\d\d?)",
    r"(?P<first>\d\d?)(?:[-/]|\. ?)(?P<second>\d\d?)(?:[-/]|\. ?)(?P<year>\d{4}|\d\d)",
    rf"{MONTH}[ -]+{_DAY}(?:, *|[ -]+){_YEAR}",
    rf"{_DAY} +(?:of +)?{MONTH},? +(?P<year>\d{{4}}|\d\d)",
    rf"{_DAY}[-/]?{MONTH}[-/]?(?P<year>\d{{4}}|\d\d)",
    rf"{_YEAR}[-/ ]{MONTH}[-/ ]{_DAY}",
    r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
)
_NUMBER = r"(?:(?:wordle|puzzle|day|no\.?) *)?#? *(\d{1,2}[,. '\xa0\u202f]\d{3}|\d{1,9})"


class WrittenDate(NamedTuple):
    """A date's text, and the puzzle that it means if read each way; None for no such date."""

    text: str
    day_first: int | None
    month_first: int | None

    def number(self, day_first: bool | None = None) -> int:
        """Return its puzzle, or refuse it. `day_first` is what `is_day_first` found."""
        readings = {self.day_first, self.month_first}
        if day_first is not None:
            readings = {self.day_first if day_first else self.month_first}
        numbers = sorted(number for number in readings if number is not None)
        if not numbers:
            raise TilewiseError(f"{self.text} is not a date in the calendar")
        if len(numbers) > 1:
            one, other = map(date_of, numbers)
            raise TilewiseError(
                f"{self.text} is ambiguous, as the day or the month may come first: "
                f"write {one} or {other}"
            )
        return _in_range(numbers[0], self.text)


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
    written, rest = find_date(text[:100])
    if written and not rest.strip():
        return written.number()
    if (number := read_number(text)) is not None:
        return puzzle_number(number)
    raise TilewiseError(
        "the puzzle must be today, a date such as 2026-03-01, or a number such as 1716; "
        f"got {puzzle!r:.60}"
    )


def read_number(text: str) -> int | None:
    """Read `1716`, `#1,716` or `Wordle 1.716`; None if the text is anything else."""
    found = re.fullmatch(_NUMBER, text.strip(), re.IGNORECASE)
    return int(re.sub(r"\D", "", found[1])) if found else None


def find_date(line: str) -> tuple[WrittenDate | None, str]:
    """Return a line's date, and the line with a space for it and its weekday and time."""
    for spelling in _SPELLINGS:
        pattern = rf"(?<![^\W_]){WEEKDAY}(?P<date>{spelling}){TIME}(?!\d)"
        if found := re.search(pattern, line, re.IGNORECASE | re.ASCII):
            return _read(found.groupdict()), f"{line[: found.start()]} {line[found.end() :]}"
    return None, line


def is_day_first(dates: Iterable[WrittenDate]) -> bool | None:
    """Tell from one file's dates how to read 01/03/2026; None if they do not show it."""
    shown = {
        written.month_first is None
        for written in dates
        if (written.day_first is None) != (written.month_first is None)
    }
    return shown.pop() if len(shown) == 1 else None


def _read(parts: dict[str, str]) -> WrittenDate:
    year = int(parts["year"]) + 2000 * (len(parts["year"]) == 2)
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        return WrittenDate(parts["date"], _on(year, second, first), _on(year, first, second))
    name = parts["month"]
    month = int(name) if name.isdecimal() else MONTHS.index(name.lower()[:3]) + 1
    number = _on(year, month, int(parts["day"]))
    return WrittenDate(parts["date"], number, number)


def _on(year: int, month: int, day: int) -> int | None:
    with suppress(ValueError):
        return number_of(date(year, month, day))
    return None


def _in_range(number: int, name: str) -> int:
    if number < 0:
        raise TilewiseError(f"{name} is before the first puzzle, number 0 of {FIRST_DATE}")
    if number > LAST_PUZZLE:
        raise TilewiseError(f"{name} is after {LAST_DATE}, the last day that can be asked for")
    return number
