"""Finding a table in a file: its delimiter, its header, and where its rows begin."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from tilewise._words.files.columns import (
    Row,
    is_known_name,
    is_word,
    mostly,
    names_weights,
    names_words,
    read_rows,
)
from tilewise._words.files.lines import (
    MOST_HEADINGS,
    SAMPLE,
    TITLE_WORDS,
    Line,
    heading_words,
    unquote,
)
from tilewise._words.files.userlist import UserList
from tilewise._words.files.weights import is_missing, is_number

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
_LONGEST_SAMPLE = 2000


def read_table(lines: list[Line], into: UserList) -> bool:
    """Read the lines as one word a row with other columns beside it, or return False."""
    sample = [Line(number, text[:_LONGEST_SAMPLE]) for number, text in lines[:SAMPLE]]
    delimiter = _find_delimiter(sample)
    if delimiter is None:
        return False
    layout = _find_layout([Row(number, _split(text, delimiter)) for number, text in sample])
    if layout is None:
        return False
    header, start = layout
    for number, text in lines[: start - bool(header)]:
        into.skip(number, text, "it looks like a title")
    if header and not any(map(is_known_name, header)):
        into.skip(*lines[start - 1], "it looks like a header")
    rows = [Row(number, _split(text, delimiter)) for number, text in lines[start:]]
    rows = [row for row in rows if row.cells != header]  # Joined files repeat their header.
    if delimiter in (",", " "):
        rows = _rejoin_numbers(rows, header, delimiter, into)
    read_rows(rows, header, into, likely_mark="," if delimiter == ";" else None)
    return True


def _find_delimiter(lines: list[Line]) -> str | None:
    below_titles = lines[min(MOST_HEADINGS, len(lines) // 2) :]
    texts = [re.sub('"[^"]*"', "x", text).rstrip(",;\t") for _, text in below_titles]
    for delimiter, pattern in _DELIMITERS.items():
        if mostly(bool(re.search(pattern, text)) for text in texts):
            return delimiter
    # Most rows may lack a weight, and then only the header shows the delimiter.
    first = lines[0].text if lines else ""
    return next((mark for mark in ",;\t" if _names_both(first.split(mark))), None)


def _names_both(names: Sequence[str]) -> bool:
    return any(map(names_words, names)) and any(map(names_weights, names))


def _split(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        text = re.sub("[ \t]+", " ", text)
    if '"' in text and len(delimiter) == 1 and len(text) < csv.field_size_limit():
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = text.split(delimiter)
    cells = [cell if cell.isalnum() else unquote(cell.strip().rstrip(",;")) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _has_figure(row: Row) -> bool:
    """Whether a number, a date or the like stands beside something else."""
    figures = (is_number(cell) or re.fullmatch(r"\d[\d/.: -]*", cell) for cell in row.cells)
    return len(row.cells) > 1 and any(figures)


def _find_layout(rows: list[Row]) -> tuple[Sequence[str], int] | None:
    """Return the header (perhaps empty) and the index of the first row of data, if a table."""
    for index, row in enumerate(rows[:MOST_HEADINGS]):
        if _is_header(row, rows[index + 1 :]):
            return row.cells, index + 1
    data = [row for row in rows if _has_figure(row)]
    # A stray number among rows of words is no column.
    if mostly(sum(map(is_word, row.cells)) <= 1 for row in data) or len(data) > 1:
        width = Counter(len(row.cells) for row in data).most_common(1)[0][0]
        first = next(row for row in data if not _is_title(row, width))
        start = rows.index(first)
        if start <= MOST_HEADINGS and mostly(map(_has_figure, rows[start:])):
            return _unnamed_layout(rows, start)
    is_glossary = len(rows) > 1 and mostly(map(_is_definition, rows))
    return ((), 0) if is_glossary else None


def _is_header(row: Row, below: list[Row]) -> bool:
    """Whether the row names its columns. A row of words may hold "words" or "count" too."""
    names = [cell for cell in row.cells if cell]
    if len(names) < 2 or _has_figure(row) or not any(map(names_words, names)):
        return False
    if mostly(map(_has_figure, below)):
        is_last = _has_figure(below[0]) or not any(map(names_words, below[0].cells))
        return is_last and any(map(names_weights, names))
    if not below:
        return row.number == 1 and all(map(is_known_name, names))
    return all(map(is_known_name, names)) or (
        len(set(map(len, names))) > 1
        and sum(word in TITLE_WORDS for name in names for word in heading_words(name)) == 1
        and mostly(len(other.cells) == len(row.cells) for other in below)
        and len({len(cell) for other in below for cell in other.cells}) > 1
    )


def _is_title(row: Row, width: int) -> bool:
    """Whether a row with a figure is like "Top 100 words" above rows of `width` cells."""
    return len(row.cells) != width and sum(map(is_word, row.cells)) != 1


def _unnamed_layout(rows: list[Row], start: int) -> tuple[Sequence[str], int]:
    """Sort out the rows above the first with a figure: titles, a header, or words with none."""
    first = rows[start]
    while start:
        above = rows[start - 1]
        names = [cell for cell in above.cells if not is_missing(cell) and not is_number(cell)]
        if len(above.cells) == len(first.cells) and len(names) > 1:
            return above.cells, start
        if len(above.cells) > 1 and any(map(is_known_name, above.cells[1:])):
            return (above.cells if len(above.cells) <= len(first.cells) else ()), start
        if len(above.cell(0)) != len(first.cell(0)) or names_words(above.cell(0)):
            break
        if len(above.cells) > len(first.cells):
            break
        start -= 1
    return (), start


def _is_definition(row: Row) -> bool:
    return is_word(row.cell(0)) and len({len(word) for word in row.cell(1).split()}) > 1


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
