"""The one table reader: it finds the delimiter and the header, and parts the cells."""

import csv
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilewise._reading.dates import DAY, LABEL, MONTH
from tilewise._reading.lines import LONGEST_SAMPLE, MOST_HEADINGS, SAMPLE, Line, mostly, unquote

SPREADSHEET = ("\t", ";", "|", ",")  # Delimiters, in order of preference.
ANY = (*SPREADSHEET, ":", "=", " - ", " ")

# The comma in "March 1, 2026" or "Wordle 1,717" parts no cells, quoted or not.
_INNER_COMMA = rf"(?i)(\b{MONTH} {DAY}(?=, 20\d\d\b)|{LABEL}\d(?=,\d{{3}}\b)),"
_MISSING = frozenset(["", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"])


class Row(NamedTuple):
    number: int
    cells: Sequence[str]
    text: str = ""  # The whole line.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    rows: Sequence[Row]
    header: Sequence[str] = ()  # Empty if there is none.
    titles: Sequence[Row] = ()  # What stands above the header.
    delimiter: str = ""  # Empty if the lines are not parted.
    unit: str = "line"  # What the rows' numbers count.


HeaderTest = Callable[[Sequence[Row], int], bool]
"""Says whether one of a table's first rows, given by its index, names the columns."""


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def read_table(
    lines: Sequence[Line], is_header: HeaderTest, delimiters: Sequence[str] = SPREADSHEET
) -> Table:
    sample = [Line(number, text[:LONGEST_SAMPLE]) for number, text in lines[:SAMPLE]]
    usual = _usual_delimiter(sample, delimiters)
    # Where most rows have one cell, only the header shows the delimiter.
    for delimiter in filter(delimiters.__contains__, dict.fromkeys([usual, *SPREADSHEET])):
        rows = _rows(sample, delimiter)
        for index, row in enumerate(rows[:MOST_HEADINGS]):
            if len(row.cells) > 1 and is_header(rows, index):
                below = _rows(lines[index + 1 :], delimiter)
                below = [each for each in below if each.cells != row.cells]  # Of joined files.
                return Table(below, row.cells, rows[:index], delimiter)
    return Table(_rows(lines, usual), delimiter=usual)


def _usual_delimiter(lines: Sequence[Line], delimiters: Sequence[str]) -> str:
    below_titles = lines[min(MOST_HEADINGS, len(lines) // 2) :]
    texts = [re.sub('"[^"]*"', "x", text).rstrip(",;\t") for _, text in below_titles]
    # A mark between digits may belong to a number or a time, so it counts only as a last resort.
    beside_words = [re.sub(r"(?<=\d)[,:=](?=\d)", "", text) for text in texts]
    trials = [(mark, beside_words) for mark in delimiters]
    trials += [(mark, texts) for mark in delimiters if mark in ",:"]
    return next((mark for mark, among in trials if mostly(mark in text for text in among)), "")


def _rows(lines: Sequence[Line], delimiter: str) -> list[Row]:
    return [Row(number, _split(text, delimiter), text) for number, text in lines]


def _split(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        text = re.sub("[ \t]+", " ", text)
    elif delimiter == " - ":
        text += " "  # The last cell may be empty.
    elif delimiter == "," and " " in text:
        text = re.sub(_INNER_COMMA, r"\1", text)
    # A quote that is never closed must not swallow the cells behind it.
    is_quoted = '"' in text and text.count('"') % 2 == 0
    if is_quoted and len(delimiter) == 1 and len(text) < csv.field_size_limit():
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = text.split(delimiter) if delimiter else [text]
    cells = [cell if cell.isalnum() else unquote(cell.strip().rstrip(",;:")) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
