"""Reading the files of past answers that people keep."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from tilewise._reading.dates import MONTH, NUMBER, WrittenDate, find_date
from tilewise._reading.headings import ANSWER_NAMES, DAY_NAMES, columns_named
from tilewise._reading.lines import at, content_lines, with_plain_numbers
from tilewise._reading.records import as_table, is_json, parse_json
from tilewise._reading.tables import Row, Table, read_table
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.bundled import past_answers
from tilewise._words.daily.written import WrittenDay, are_row_numbers, is_day_first

MAX_LINES, MAX_LINE_LENGTH = 30_000, 1_000

_WORD = r"(?<![^\W_])[a-z]{5}(?![^\W_]|['’]\w)"
_NUMBER = rf"(?<![\w/:])(?<!\d\.)({NUMBER.replace(' ', '')})(?:[a-z]|\.0+)?(?![\w/]|[.:]\d)"
_YEARLESS = r"\b(?![1-6]/6\b)\d+[-/]\d[-/\d]*"  # It must not pass for a number; 3/6 is a score.
_TITLE = rf"(?i:\w (?:answers|words|solutions)\b)|^\W*(?=[A-Z][a-z])(?i:{MONTH}) +20\d\d\W*$"


class Past(NamedTuple):
    answers: dict[int, str]
    warnings: tuple[str, ...]  # They name no word, which might be the answer that is sought.


class _Entry(NamedTuple):
    place: int
    day: WrittenDay
    words: list[str]
    numbers: int = 0  # How many there were to choose from.


def read_past(text: str, name: str, accepted: Container[str]) -> Past:
    """Read rows that each give a word and its day, and hold them against the bundled answers."""
    try:
        table = _table(text)
    except TilewiseError as error:
        raise TilewiseError(f"cannot read {name}: {error}") from None
    entries, known = _entries(table, accepted), past_answers()
    if not any(entry.words and entry.day != WrittenDay() for entry in entries):
        raise TilewiseError(
            f"{name} has no five-letter answer with its date or puzzle number, "
            "as in '2026-03-01 fluke'; to leave out a plain list of words, use --exclude"
        )
    heading = " ".join([*table.header, table.rows[-1].text])
    if are_row_numbers([(entry.day, "".join(entry.words)) for entry in entries], heading, known):
        raise TilewiseError(
            f"{name}, {at([entries[0].place], table.unit)}: the numbers count the rows, since "
            "these words were not those puzzles' answers: give dates, or use --exclude"
        )
    day_first = is_day_first(entry.day for entry in entries)
    answers: dict[int, str] = {}
    skipped: defaultdict[str, list[int]] = defaultdict(list)
    differing, misnumbered = [], []
    for entry in entries:
        try:
            day = _day_of(entry, day_first)
        except TilewiseError as error:
            raise TilewiseError(f"{name}, {table.unit} {entry.place}: {error}") from None
        if day is None:
            skipped["no date or puzzle number"].append(entry.place)
        elif not entry.words:
            skipped["no accepted five-letter word"].append(entry.place)
        elif answers.setdefault(day, word := entry.words[0]) != word:
            skipped["a second answer for one day"].append(entry.place)
        elif known.get(day, word) != word:
            differing.append(entry.place)
        elif day not in known and entry.day.slip(day):
            misnumbered.append(entry.place)
    warnings = [
        f"{name}: skipped {counted(len(places), 'row')} with {cause} ({at(places, table.unit)})"
        for cause, places in skipped.items()
    ]
    if differing:
        warnings.append(
            f"{name}: {len(differing):,} of its {counted(len(answers), 'answer')} "
            f"{'differ' if differing[1:] else 'differs'} from tilewise's own "
            f"({at(differing, table.unit)}){_shift(answers, known)}; the file's are used"
        )
    if misnumbered:
        places = at(misnumbered, table.unit)
        warnings.append(f"{name}: dates and puzzle numbers disagree ({places}); the dates count")
    return Past(answers, tuple(warnings))


def _table(text: str) -> Table:
    value = parse_json(text) if is_json(text) else None
    table = None if value is None else as_table(value, _names_answers)
    if (len(table.rows) if table else text.count("\n")) > MAX_LINES:
        raise TilewiseError(f"it has more than the limit of {MAX_LINES:,} lines")
    if table:
        return table
    lines = content_lines(with_plain_numbers(text), keep_bullets=True)
    if long := [line.number for line in lines if len(line.text) > MAX_LINE_LENGTH]:
        raise TilewiseError(
            f"line {long[0]} is longer than the limit of {MAX_LINE_LENGTH:,} characters: "
            "give one answer a line"
        )
    return read_table(lines, _is_header)


def _names_answers(heading: str) -> bool:
    return bool(columns_named([heading], ANSWER_NAMES))


def _is_header(rows: Sequence[Row], index: int) -> bool:
    def has_day(row: Row) -> bool:
        return WrittenDay.in_cells(row.cells) != WrittenDay()

    is_named = columns_named(rows[index].cells, (*ANSWER_NAMES, *DAY_NAMES))
    is_next = any(map(has_day, rows[index + 1 : index + 2]))
    return bool(is_named) and is_next and not has_day(rows[index])


def _entries(table: Table, accepted: Container[str]) -> list[_Entry]:
    """Go by the headings where there are any, and else by what each row holds."""
    words, days = (columns_named(table.header, names) for names in (ANSWER_NAMES, DAY_NAMES))
    entries: list[_Entry] = []
    for row in table.rows:
        written, rest = find_date(row.text)
        if not written and (yearless := re.search(_YEARLESS, rest)):
            written, rest = WrittenDate(yearless[0], has_year=False), rest.replace(yearless[0], " ")
        numbers = {int(re.sub(r"\D", "", number)) for number in re.findall(_NUMBER, rest.lower())}
        day = WrittenDay.in_cells(list(map(row.cell, days)))
        if day.is_dated or day.number is not None:
            numbers = set()
            day = day._replace(date=written if written and not day.is_dated else day.date)
        else:
            day = WrittenDay(written, max(numbers, default=None))
        has_column = words and len(row.cells) in range(
            1 + bool(table.delimiter), len(table.header) + 1
        )
        found = re.findall(_WORD, (row.cell(words[0]) if has_column else rest).lower())
        is_title = re.search(_TITLE, row.text) and not (written and written.has_year)
        if not is_title and (entries or table.header or day.is_dated or (found and numbers)):
            found = [word for word in dict.fromkeys(found) if word in accepted]
            alone = [word for word in found if word in map(str.lower, row.cells)]
            entries.append(_Entry(row.number, day, alone or found, len(numbers)))
    return entries


def _day_of(entry: _Entry, day_first: bool | None) -> int | None:
    if entry.numbers > 1 and not (entry.day.date and entry.day.date.has_year):
        raise TilewiseError("there are several numbers: head the right column 'puzzle'")
    if len(entry.words) > 1:
        raise TilewiseError("there are several five-letter words: head the right column 'answer'")
    return entry.day.puzzle(day_first)


def _shift(answers: Mapping[int, str], known: Mapping[int, str]) -> str:
    for shift, way in ((-1, "late"), (1, "early")):
        moved = [
            known[day + shift] == word for day, word in answers.items() if day + shift in known
        ]
        if 2 * sum(moved) > len(moved):
            return f", and seem to be a day {way}"
    return ""
