"""What counts nothing beside a word: row numbers, puzzle numbers, years and dates."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tilewise._reading.dates import LABEL, WHOLE_DATE, YEARLESS_DATE, read_date
from tilewise._reading.lines import SAMPLE
from tilewise._reading.tables import is_missing
from tilewise._words.files.weights import parse_weight

_NEARLY_ALL = 0.8
_LONG_RISE = 10  # Before the words, this many rising numbers are no coincidence.
_LONG_RUN = 30  # Nor, anywhere, are this many consecutive ones,
_HIGH_START = 100  # or three that start this high.
_LABELLED = (
    rf"(?i)(?: - )?\(?{LABEL.replace(' *', ' ?')}(?<!# )\d+(?:,\d{{3}}\b(?![-/.]))?[a-z]?\b\)?"
    r"(?:(?<! - )(?::| -)(?= ))?"
)

Cells = Sequence[str]  # A column's.


def with_plain_days(text: str) -> str:
    """Rewrite a dated list so that a date is one cell, as in Dec-30-2021, and Day 194 is gone.

    Only a form that most lines have is touched: elsewhere `march 12` is a word and its count.
    """
    sample = [line[:200] for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    sample = [line for line in sample if not re.match(r"\s*(?:#(?!\d)|//)", line)]

    def is_usual(form: str) -> bool:
        rests = (re.subn(form, "", line) for line in sample if not line.isalpha())
        return 2 * sum(bool(found and re.search(r"\w", rest)) for rest, found in rests) > len(
            sample
        )

    if form := next(filter(is_usual, (WHOLE_DATE, YEARLESS_DATE)), None):
        text = re.sub(form, lambda found: re.sub("[ ,.]*[ ,]", "-", found[1]), text)
        text = re.sub(r"[(\[]([\w./]+[-./][\w./-]+)[)\]]:?", r"\1", text)
    if is_usual(_LABELLED):  # One of the dashes around a label still parts its neighbours.
        text = re.sub(_LABELLED, lambda label: " -" * (label[0].count(" -") == 2), text)
    return text


def meaning(cells: Cells, others: Sequence[Cells], *, leads: bool, is_alone: bool) -> str | None:
    """Name what a column of numbers holds, or return None if it could be weights.

    `leads` says that it stands before the words, and `is_alone` that no other has numbers.
    """
    given = [cell for cell in cells if not is_missing(cell)]
    if sum(bool(read_date(cell)) for cell in given[:SAMPLE]) > _NEARLY_ALL * len(given[:SAMPLE]):
        return "dates"
    numbers = [number for number in map(_whole, given) if number is not None]
    if len(numbers) < max(2, len(given) / 2):
        return None
    if _are_years(numbers):
        return "years"
    if _are_calendar_parts(cells, others):
        return "dates"
    steps = {later - earlier for earlier, later in pairwise(numbers[:SAMPLE])}
    is_ranked = len(numbers) >= _LONG_RISE and (steps == {-1} or min(steps) > 0)
    counts_from_one = numbers[0] in (0, 1) and len(numbers) > 2
    if (steps == {1} and (leads or not is_alone or counts_from_one)) or (leads and is_ranked):
        return "row numbers"
    is_countdown = is_alone and numbers == list(range(len(numbers), 0, -1))  # Points by rank.
    is_paced = any(_keeps_step(cells, other) for other in others)
    return "puzzle numbers" if is_paced or (_is_run(numbers) and not is_countdown) else None


def _whole(cell: str) -> int | None:
    """Read 1234, and also 1,234, -16, a spreadsheet's 1234.0, and the 500a of a replaced puzzle."""
    with suppress(ValueError):
        number = parse_weight(cell.rstrip("ab*").removeprefix("-")) * (-1 if cell[:1] == "-" else 1)
        return int(number) if number % 1 == 0 and not is_missing(cell) else None
    return None


def _are_years(numbers: Sequence[int | None]) -> bool:
    return all(number in range(1900, 2100) for number in numbers)


def _are_calendar_parts(cells: Cells, others: Sequence[Cells]) -> bool:
    """Whether this and two other columns are a year, a month and a day."""
    columns = [[_whole(cell) for cell in column[:SAMPLE]] for column in (cells, *others)]
    small = [all(number in range(1, 32) for number in column) for column in columns]
    return small[0] and sum(small) == 2 and any(map(_are_years, columns))


def _is_run(numbers: Sequence[int]) -> bool:
    """Whether the numbers are consecutive in some order, but for a few gaps and repeats."""
    ordered = sorted(numbers)
    steps = sum(later - earlier == 1 for earlier, later in pairwise(ordered))
    is_telling = len(numbers) >= (3 if ordered[0] >= _HIGH_START else _LONG_RUN)
    return is_telling and steps >= _NEARLY_ALL * (len(numbers) - 1)


def _keeps_step(cells: Cells, other: Cells) -> bool:
    """Whether dates, or a spreadsheet's count of days, mostly lie equally far off."""
    gaps = [
        {day - number for day in _days(beside)} - {0} if number is not None else set()
        for number, beside in zip(map(_whole, cells[:SAMPLE]), other, strict=False)
    ]
    shared = Counter(gap for each in gaps for gap in each)
    steady = sum(any(shared[gap] > 1 for gap in each) for each in gaps)
    is_dated = any(map(read_date, other[:10]))
    return steady >= len(gaps) * 2 / 3 and (is_dated or len(shared) == 1)


def _days(cell: str) -> Iterator[int]:
    if written := read_date(cell):
        yield from (day.toordinal() for day in (written.day_first, written.month_first) if day)
    elif (number := _whole(cell)) is not None:
        yield number
