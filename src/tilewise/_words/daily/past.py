"""Reading the files of past answers that people keep."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from typing import NamedTuple

from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted, sample
from tilewise._words.daily.dates import (
    WrittenDate,
    find_date,
    is_day_first,
    puzzle_number,
)
from tilewise._words.files.dates import MONTH

MAX_LINES, MAX_LINE_LENGTH = 30_000, 1_000
SPREADSHEET_ZERO = 44_366  # The first puzzle's date, as a spreadsheet counts days.

_MONTH = MONTH.replace("?P<month>", "?:")
_CELL_BREAK = r"[,;\t|]"
_WORD = r"(?<![^\W_])[a-z]{5}(?![^\W_]|['’]\w)"
_NUMBER = r"(?<![\w/.:])(\d{1,7})(?:[a-z]|\.0+)?(?![\w/]|[.:]\d)"
_THOUSANDS = r"(?<![\d,.])(\d)[,.'\xa0\u202f](\d{3})(?!\d)"
# A date with no year, which must not pass for a puzzle's number. 3/6 is a score.
_PART_OF_A_DATE = rf"\b(?![1-6]/6\b)\d+[-/]\d[-/\d]*|\b{_MONTH} +\d\d?\b|\b\d\d? +{_MONTH}\b"
_WORD_HEADING = r"\b(answers?|words?|solutions?|secrets?)\b"
_PLURAL_HEADING = r"(answers|words|solutions)\b"
_NUMBER_HEADING = r"\b(puzzle|number|no|nr|num|day|id|game|wordle)\b|#"


class Past(NamedTuple):
    answers: dict[int, str]
    warnings: tuple[str, ...]  # They name no word, which might be the answer that is sought.


class _Row(NamedTuple):
    place: str
    date: WrittenDate | None
    cells: list[str]  # In lower case, without the date.

    def find(self, pattern: str, column: int | None) -> list[str]:
        """Return the matches in the column if it has any, and else in the whole row."""
        own = column is not None and re.findall(pattern, "".join(self.cells[column : column + 1]))
        return list(dict.fromkeys(own or re.findall(pattern, " ".join(self.cells))))

    def undated(self) -> "_Row":
        """Leave out a date that has no year."""
        if self.date:
            return self
        return self._replace(cells=[re.sub(_PART_OF_A_DATE, " ", cell) for cell in self.cells])


def read_past(text: str, name: str, accepted: Container[str]) -> Past:
    """Read lines or JSON records that each give a word and its day, in any order."""
    rows = [_row(place, line) for place, line in _lines(text, name)]
    start = next((index for index, row in enumerate(rows) if _is_entry(row)), None)
    if start is None:
        raise TilewiseError(
            f"{name} has no five-letter answer with its date or puzzle number, "
            "as in '2026-03-01 fluke'; to leave out a plain list of words, use --exclude"
        )
    while start and rows[start - 1].date:  # These lack only a word, and deserve a warning.
        start -= 1
    headings = rows[start - 1].cells if start and len(rows[start - 1].cells) > 1 else []
    word_column, number_column = (_column(headings, of) for of in (_WORD_HEADING, _NUMBER_HEADING))
    rows = [row for row in rows[start:] if row.cells != headings]
    day_first = _order_of_dates(rows, number_column)

    answers: dict[int, str] = {}
    skipped: dict[str, list[str]] = {}
    for row in rows:
        try:
            day, word = _day(row, day_first, number_column), _word(row, accepted, word_column)
        except TilewiseError as error:
            raise TilewiseError(f"{name}, {row.place}: {error}") from None
        if day is None:
            skipped.setdefault("no date or puzzle number", []).append(row.place)
        elif word is None:
            skipped.setdefault("no accepted five-letter word", []).append(row.place)
        elif answers.setdefault(day, word) != word:
            skipped.setdefault("a second answer for one day", []).append(row.place)
    if not answers:
        raise TilewiseError(f"{name} names no word that the daily game accepts")
    warnings = (
        f"{name}: skipped {counted(len(places), 'row')} with {cause} ({sample(places, 3)})"
        for cause, places in skipped.items()
    )
    return Past(answers, tuple(warnings))


def _lines(text: str, name: str) -> Iterator[tuple[str, str]]:
    """Yield each line's place and text, without comments and headings such as March 2026."""
    lines, unit = text.split("\n"), "line"
    if text.lstrip().startswith(("[", "{")):
        one_a_line = f"[{','.join(filter(str.strip, lines))}]"
        for document in (one_a_line, text):
            with suppress(ValueError, RecursionError):
                lines, unit = list(_records(json.loads(document))), "entry"
    if len(lines) > MAX_LINES:
        raise TilewiseError(f"{name} has more than the limit of {MAX_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise TilewiseError(
                f"{name}, {unit} {number} is longer than the limit of {MAX_LINE_LENGTH:,} "
                "characters: give one answer a line"
            )
        line = re.sub(r"(^\s*#(?!\d|\s?\d+\s+\w+\s*$|[,;\t])|\s# (?!\d)|^\s*//).*", "", line)
        is_month = re.fullmatch(rf"\W*{_MONTH} +20\d\d\W*", line.lower())
        if re.search(r"\w", line) and not (is_month and line.strip().istitle()):
            yield f"{unit} {number}", line


def _records(value: object, label: str = "") -> Iterator[str]:
    """Write JSON as lines. The keys of a mapping may be days or words."""
    if isinstance(value, dict):
        fields = [key for key in value if re.search(_WORD_HEADING, key.lower())]
        if fields and len(value) < 20 and isinstance(value[fields[0]], str):
            yield "\t".join(map(str, (label, *_day_fields(value), value[fields[0]])))
            return
        for key, inner in value.items():
            yield from _records(inner, key)
    elif isinstance(value, list) and any(isinstance(inner, list | dict) for inner in value):
        for inner in value:
            yield from _records(inner, label)
    else:
        yield "\t".join(map(str, (label, *(value if isinstance(value, list) else [value]))))


def _day_fields(record: dict[str, object]) -> list[object]:
    names = (key for key in record if re.search(f"date|{_NUMBER_HEADING}", key.lower()))
    return [record[key] for key in names]


def _row(place: str, line: str) -> _Row:
    date, rest = find_date(re.sub("[\xa0\u202f](?!\\d{3}\\b)", " ", line).replace("–", "-"))
    rest = re.sub(_THOUSANDS, r"\1\2", rest)
    return _Row(place, date, [cell.strip(" \"'") for cell in re.split(_CELL_BREAK, rest.lower())])


def _is_entry(row: _Row) -> bool:
    """Tell an answer's row from a title or a header above the first."""
    is_title = any(re.search(rf"\w {_PLURAL_HEADING}", cell) for cell in row.cells)
    return bool(row.find(_WORD, None) and (row.date or row.find(_NUMBER, None))) and not is_title


def _column(headings: list[str], pattern: str) -> int | None:
    named = (re.search(pattern, heading.replace("_", " ")) for heading in headings)
    return next((index for index, found in enumerate(named) if found), None)


def _order_of_dates(rows: list[_Row], number_column: int | None) -> bool | None:
    """Say whether the day comes first, going by the dates or by puzzle numbers beside them."""
    dates = []
    for row in rows:
        if date := row.date:
            numbers = set(map(int, row.find(_NUMBER, number_column)))
            readings = [each if each in numbers else None for each in date[1:]]
            dates += [date, WrittenDate(date.text, *readings)]
    return is_day_first(dates)


def _day(row: _Row, day_first: bool | None, column: int | None) -> int | None:
    if row.date:
        return row.date.number(day_first)
    numbers = list(map(int, row.undated().find(_NUMBER, column)))
    if not numbers and (partial := re.search(_PART_OF_A_DATE, " ".join(row.cells))):
        raise TilewiseError(f"{partial[0]} is not a whole date, such as 2026-03-01")
    if len(numbers) > 1:
        raise TilewiseError("there are several numbers: head the right column 'puzzle'")
    if not numbers:
        return None
    return puzzle_number(numbers[0] - SPREADSHEET_ZERO * (numbers[0] >= SPREADSHEET_ZERO))


def _word(row: _Row, accepted: Container[str], column: int | None) -> str | None:
    if column is not None and row.cells[column : column + 1] == [""]:  # As in a row of totals.
        return None
    words = [word for word in row.undated().find(_WORD, column) if word in accepted]
    if len(words) > 1:
        words = [word for word in words if word in row.cells] or words
    if len(words) > 1:
        raise TilewiseError("there are several five-letter words: head the right column 'answer'")
    return words[0] if words else None
