"""Telling a table of words from rows of nothing but words, and finding its header and titles."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from tilewise._reading.headings import (
    TITLE_WORDS,
    heading_words,
    is_known_name,
    names_weights,
    names_words,
)
from tilewise._reading.lines import MOST_HEADINGS, SAMPLE, Line, mostly
from tilewise._reading.tables import ANY, Row, Table, is_missing, read_table
from tilewise._words.files.vocabulary import Vocabulary, are_ticks, has_letter


def find_table(lines: Sequence[Line], vocabulary: Vocabulary) -> Table | None:
    """Read the lines as one word a row with other columns beside it, or return None."""
    delimiters = [mark for mark in ANY if mark not in vocabulary.spelling.tiles]
    read = partial(read_table, is_header=partial(_is_header, vocabulary), delimiters=delimiters)
    sample = read(lines[:SAMPLE])
    if sample.header:
        return read(lines)
    start = first_row(sample.rows, vocabulary)
    if start is None:
        return None
    table = read(lines)
    return table._replace(rows=table.rows[start:], titles=table.rows[:start])


def first_row(rows: Sequence[Row], vocabulary: Vocabulary) -> int | None:
    """Return where a table without a header begins, or None if these rows are no table."""
    data = [row for row in rows if vocabulary.has_figure(row)]
    # A stray number among rows of words is no column.
    if not data or (len(data) == 1 and len(vocabulary.words_in(data[0])) > 1):
        return 0 if _is_glossary(rows, vocabulary) or has_labels(rows, vocabulary) else None
    [(width, _)] = Counter(len(row.cells) for row in data).most_common(1)
    model = next(row for row in data if len(row.cells) == width)

    def is_data(row: Row) -> bool:
        words = vocabulary.words_in(row)
        if vocabulary.has_figure(row):
            return len(row.cells) == width or len(words) == 1  # Unlike "Top 100 words".
        is_like = vocabulary.size(row.cell(0)) == vocabulary.size(model.cell(0))
        return bool(words) and is_like and len(row.cells) <= width and not names_words(row.cell(0))

    first = next(index for index, row in enumerate(rows) if row in data and is_data(row))
    if first > MOST_HEADINGS or 2 * len(data) < len(rows) - first:
        # Beside words of digits, most weights may look like words.
        is_paired = all(len(row.cells) == 2 and vocabulary.words_in(row) for row in rows)
        return 0 if vocabulary.has_numbers and is_paired else None
    while first and is_data(rows[first - 1]):
        first -= 1
    return first if mostly(bool(vocabulary.words_in(row)) for row in rows[first:]) else None


def _is_glossary(rows: Sequence[Row], vocabulary: Vocabulary) -> bool:
    return len(rows) > 1 and mostly(
        vocabulary.is_word(row.cell(0)) and len(set(map(len, row.cell(1).split()))) > 1
        for row in rows
    )


def has_labels(rows: Sequence[Row], vocabulary: Vocabulary) -> bool:
    """Whether one column has words, and the others only repeat, like "noun" or FALSE."""
    if not rows or not mostly(len(row.cells) == len(rows[0].cells) > 1 for row in rows):
        return False
    columns = ([row.cell(place) for row in rows] for place in range(len(rows[0].cells)))
    varied = [one for one in columns if not are_ticks(one) and 3 * len(set(one)) > len(one)]
    return len(varied) == 1 and mostly(map(vocabulary.is_word, varied[0]))


def _is_header(vocabulary: Vocabulary, rows: Sequence[Row], index: int) -> bool:
    """Whether a row names its columns. A row of words may hold "words" or "count" too."""
    row, below = rows[index], rows[index + 1 :]
    names = [cell for cell in row.cells if not is_missing(cell)]
    if len(names) < 2 or vocabulary.has_figure(row):
        return False
    is_as_wide = mostly(len(other.cells) == len(row.cells) for other in below)
    has_words, has_weights = any(map(names_words, names)), any(map(names_weights, names))
    if not vocabulary.has_letters:
        is_next = bool(below and vocabulary.words_in(below[0])) and not vocabulary.words_in(row)
        return is_next and any(map(has_letter, names)) and (is_as_wide or has_weights)
    if mostly(map(vocabulary.has_figure, below)):
        if not vocabulary.has_figure(below[0]):  # Its first weight is missing, or it is a title.
            return has_words and has_weights and not any(map(names_words, below[0].cells))
        if has_words and has_weights:
            return True
        if any(map(vocabulary.has_figure, rows[:index])) and not has_words:
            return False
        if any(name[:1].isdigit() for name in names) and not has_words:  # As in "crane,12x".
            return False
        fits = len(row.cells) == len(below[0].cells) and bool(vocabulary.words_in(below[0]))
        is_named = any(map(is_known_name, names[1:])) and len(row.cells) <= len(below[0].cells)
        return fits or is_named
    if has_words and all(map(is_known_name, names)):
        return bool(below) or row.number == 1
    # Like "word, origin" above texts, and not one of many rows of words.
    list_names = sum(word in TITLE_WORDS for name in names for word in heading_words(name))
    cells = [cell for other in below for cell in other.cells]
    return (
        has_words and list_names == 1 and is_as_wide and _are_uneven(names) and _are_uneven(cells)
    )


def _are_uneven(texts: Sequence[str]) -> bool:
    return len(set(map(len, texts))) > 1
