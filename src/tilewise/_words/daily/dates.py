"""The daily puzzle's calendar. Inside the package a day is its puzzle's number."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime

from tilewise._util.errors import TilewiseError

Puzzle = str | int | date
"""A day: `"today"`, a date or its text, or a puzzle's number."""

FIRST_DATE, LAST_DATE = date(2021, 6, 19), date(2099, 12, 31)
LAST_PUZZLE = (LAST_DATE - FIRST_DATE).days
NEAR = 3  # Days by which a date may be a slip for another.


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
    from tilewise._reading import dates

    written, rest = dates.find_date(text[:100])
    if written and not rest.strip():
        return puzzle_number(written.settled())
    if (number := dates.read_number(text)) is not None:
        return puzzle_number(number)
    raise TilewiseError(
        "the puzzle must be today, a date such as 2026-03-01, or a number such as 1716; "
        f"got {puzzle!r:.60}"
    )


def wrong_day(day: int, secret: str, known: Mapping[int, str]) -> str | None:
    """Say that a finished game's secret is not its day's answer, without naming that."""
    if known.get(day, secret) == secret:
        return None
    near = [other for other in range(day - NEAR, day + NEAR + 1) if known.get(other) == secret]
    whose = f", but that of puzzle {near[0]:,} on {date_of(near[0])}" if near else ""
    return f"{secret} was not that day's answer{whose}"


def _in_range(number: int, name: str) -> int:
    if number < 0:
        raise TilewiseError(f"{name} is before the first puzzle, number 0 of {FIRST_DATE}")
    if number > LAST_PUZZLE:
        raise TilewiseError(f"{name} is after {LAST_DATE}, the last day that can be asked for")
    return number
