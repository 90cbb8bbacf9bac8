"""Where a table's rows begin, and which line above them is its header."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._reading.headings import (
    TITLE_WORDS,
    heading_words,
    is_known_name,
    names_weights,
    names_words,
)
from tilewise._reading.lines import MOST_HEADINGS
from tilewise._words.files.cells import Row, Vocabulary, has_letter, mostly
from tilewise._words.files.weights import is_missing, is_number


class Layout(NamedTuple):
    header: Sequence[str]  # Empty if there is none.
    start: int  # The index of the first row of data.


def find_layout(rows: list[Row], vocabulary: Vocabulary) -> Layout | None:
    """Return the layout of these rows, or None if they are no table."""
    table = _Table(rows, vocabulary)
    return table.under_header() or table.with_figures() or table.as_glossary()


class _Table:
    """A sample of a file's rows, and three ways in which they may be a table."""

    def __init__(self, rows: list[Row], vocabulary: Vocabulary) -> None:
        self._rows, self._vocabulary = rows, vocabulary
        # Whether a number, a date or the like stands beside something else.
        self._has_figure = [
            len(row.cells) > 1 and any(map(vocabulary.is_figure, row.cells)) for row in rows
        ]

    def under_header(self) -> Layout | None:
        for index, row in enumerate(self._rows[:MOST_HEADINGS]):
            if self._is_header(index):
                return Layout(row.cells, index + 1)
        return None

    def with_figures(self) -> Layout | None:
        data = [index for index, has_figure in enumerate(self._has_figure) if has_figure]
        # A stray number among rows of words is no column.
        if not data or (len(data) == 1 and self._count_words(self._rows[data[0]]) > 1):
            return None
        width = Counter(len(self._rows[index].cells) for index in data).most_common(1)[0][0]
        start = next(index for index in data if not self._is_title(self._rows[index], width))
        if start <= MOST_HEADINGS and mostly(self._has_figure[start:]):
            return self._above_figures(start)
        return Layout((), 0) if self._has_column_of_numbers(width) else None

    def as_glossary(self) -> Layout | None:
        def is_definition(row: Row) -> bool:
            is_sentence = len({len(word) for word in row.cell(1).split()}) > 1
            return is_sentence and self._vocabulary.is_word(row.cell(0))

        is_glossary = len(self._rows) > 1 and mostly(map(is_definition, self._rows))
        return Layout((), 0) if is_glossary else None

    def _is_header(self, index: int) -> bool:
        """Whether a row names its columns. A row of words may hold "words" or "count" too."""
        row, below = self._rows[index], self._rows[index + 1 :]
        names = [cell for cell in row.cells if cell]
        if len(names) < 2 or self._has_figure[index]:
            return False
        if not self._vocabulary.has_letters:
            return self._heads_symbols(row, below)
        if not any(map(names_words, names)):
            return False
        if mostly(self._has_figure[index + 1 :]):
            return self._heads_figures(names, index + 1)
        if all(map(is_known_name, names)):
            return bool(below) or row.number == 1
        return _heads_texts(row, names, below)

    def _heads_figures(self, names: list[str], start: int) -> bool:
        """Whether names such as "word, count" stand right above the data, and not as a title."""
        is_last = self._has_figure[start] or not any(map(names_words, self._rows[start].cells))
        return is_last and any(map(names_weights, names))

    def _heads_symbols(self, row: Row, below: list[Row]) -> bool:
        """Whether the row has letters, and stands right above words such as 12+35=47."""
        if not below or self._count_words(row) or not self._count_words(below[0]):
            return False
        is_as_wide = mostly(len(other.cells) == len(row.cells) for other in below)
        return any(map(has_letter, row.cells)) and (
            is_as_wide or any(map(names_weights, row.cells))
        )

    def _count_words(self, row: Row) -> int:
        return sum(map(self._vocabulary.is_word, row.cells))

    def _is_title(self, row: Row, width: int) -> bool:
        """Whether a row with a figure is like "Top 100 words" above rows of `width` cells."""
        return len(row.cells) != width and self._count_words(row) != 1

    def _has_column_of_numbers(self, width: int) -> bool:
        """Whether words of digits have weights beside them, most of which look like words."""
        is_even = all(len(row.cells) == width == 2 for row in self._rows)
        return self._vocabulary.has_numbers and is_even and all(map(self._count_words, self._rows))

    def _above_figures(self, start: int) -> Layout:
        """Sort out the rows above the first with a figure: titles, a header, or words with none."""
        first, size = self._rows[start], self._vocabulary.size
        while start:
            above = self._rows[start - 1]
            names = [cell for cell in above.cells if not is_missing(cell) and not is_number(cell)]
            if len(above.cells) == len(first.cells) and len(names) > 1:
                is_data = any(cell[:1].isdigit() for cell in names) and self._count_words(above)
                if not is_data:
                    return Layout(above.cells, start)
            elif len(above.cells) > 1 and any(map(is_known_name, above.cells[1:])):
                return Layout(above.cells if len(above.cells) <= len(first.cells) else (), start)
            if size(above.cell(0)) != size(first.cell(0)) or names_words(above.cell(0)):
                break
            if len(above.cells) > len(first.cells) or not self._count_words(above):
                break
            start -= 1
        return Layout((), start)


def _heads_texts(row: Row, names: list[str], below: list[Row]) -> bool:
    """Whether the row is like "word, origin" above texts, and not one of many rows of words."""
    names_differ_in_length = len(set(map(len, names))) > 1
    has_one_list_name = sum(w in TITLE_WORDS for name in names for w in heading_words(name)) == 1
    is_as_wide = mostly(len(other.cells) == len(row.cells) for other in below)
    texts_differ_in_length = len({len(cell) for other in below for cell in other.cells}) > 1
    return names_differ_in_length and has_one_list_name and is_as_wide and texts_differ_in_length
