"""Finding a table in a file: its delimiter, its header, and where its rows begin."""

import csv
import re
from collections.abc import Iterator, Sequence

from tilewise._reading.headings import is_known_name, names_weights, names_words
from tilewise._reading.lines import LONGEST_SAMPLE, MOST_HEADINGS, SAMPLE, Line, unquote
from tilewise._words.files.cells import Row, Vocabulary, mostly
from tilewise._words.files.columns import read_rows
from tilewise._words.files.layout import Layout, find_layout
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import is_number

# In order of preference. A comma between digits may belong to a number, so it proves nothing.
_DELIMITERS = {
    "\t": "\t",
    ";": ";",
    "|": r"\|",
    ",": r"(?<!\d),|,(?!\d)",
    ":": ":",
    "=": "=",
    " - ": " - ",
    " ": " ",
}


def read_table(lines: list[Line], vocabulary: Vocabulary, into: UserList) -> bool:
    """Read the lines as one word a row with other columns beside it, or return False."""
    sample = [Line(number, text[:LONGEST_SAMPLE]) for number, text in lines[:SAMPLE]]
    found = _find_table(sample, vocabulary)
    if found is None:
        return False
    delimiter, (header, start) = found
    for number, text in lines[: start - bool(header)]:
        into.skip(number, text, "it looks like a title")
    if header and not any(map(is_known_name, header)):
        into.skip(*lines[start - 1], "it looks like a header")
    rows = [Row(number, _split(text, delimiter)) for number, text in lines[start:]]
    rows = [row for row in rows if row.cells != header]  # Joined files repeat their header.
    if delimiter in (",", " ") and into.reading.weighted:
        rows = _rejoin_numbers(rows, header, delimiter, into)
    read_rows(rows, header, vocabulary, into, likely_mark="," if delimiter == ";" else None)
    return True


def _find_table(sample: list[Line], vocabulary: Vocabulary) -> tuple[str, Layout] | None:
    """Go by the first delimiter that sets the words apart, unlike the `=` in `12+35=47 3`."""
    for delimiter in _delimiters(sample, vocabulary):
        rows = [Row(number, _split(text, delimiter)) for number, text in sample]
        layout = find_layout(rows, vocabulary)
        if layout is None:
            return None
        data = rows[layout.start :]
        is_named = any(map(is_known_name, layout.header))
        if is_named or mostly(any(map(vocabulary.is_word, row.cells)) for row in data):
            return delimiter, layout
    return None


def _delimiters(lines: list[Line], vocabulary: Vocabulary) -> Iterator[str]:
    below_titles = lines[min(MOST_HEADINGS, len(lines) // 2) :]
    texts = [re.sub('"[^"]*"', "x", text).rstrip(",;\t") for _, text in below_titles]
    patterns = _DELIMITERS if vocabulary.has_letters else {**_DELIMITERS, ",": ","}
    for delimiter, pattern in patterns.items():
        is_usual = mostly(bool(re.search(pattern, text)) for text in texts)
        if is_usual and delimiter not in vocabulary.spelling.tiles:
            yield delimiter
    # Most rows may lack a weight, and then only the header shows the delimiter.
    first = lines[0].text if lines else ""
    yield from (mark for mark in ",;\t" if _names_both(first.split(mark)))


def _names_both(names: Sequence[str]) -> bool:
    return any(map(names_words, names)) and any(map(names_weights, names))


def _split(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        text = re.sub("[ \t]+", " ", text)
    if '"' in text and len(delimiter) == 1 and len(text) < csv.field_size_limit():
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = text.split(delimiter)
    cells = [cell if cell.isalnum() else unquote(cell.strip().rstrip(",;:")) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _rejoin_numbers(
    rows: list[Row], header: Sequence[str], delimiter: str, into: UserList
) -> list[Row]:
    """Mend numbers in the last column that the delimiter has cut, as in `crane,0,5`."""
    width = len(header) or 2

    def is_cut(row: Row) -> bool:
        return len(row.cells) > width and all(map(str.isdigit, row.cells[width - 1 :]))

    cut = next(filter(is_cut, rows), None)
    if cut is None:
        return rows
    # Unless some row is whole or every number begins with 0, these may be columns of their own.
    has_whole = any(len(row.cells) == width and is_number(row.cells[-1]) for row in rows)
    is_named = bool(header) and names_weights(header[-1]) and not is_number(cut.cells[0])
    if not (has_whole or is_named or all(row.cell(width - 1) == "0" for row in rows)):
        return rows
    into.note(f"read {delimiter.join(cut.cells[width - 1 :])} as one number (line {cut.number})")
    return [
        Row(row.number, [*row.cells[: width - 1], delimiter.join(row.cells[width - 1 :])])
        if is_cut(row)
        else row
        for row in rows
    ]
