"""Telling a word from a figure, even where digits are tiles."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tilewise._reading.dates import read_date
from tilewise._reading.headings import TICKS
from tilewise._reading.lines import mostly
from tilewise._reading.tables import Row
from tilewise._rules.languages import MIN_LENGTH
from tilewise._rules.spelling import Spelling
from tilewise._words.bundled import DEFAULT_LENGTH
from tilewise._words.files.weights import is_number

_MOST_FIGURES = 4  # A line with more numbers than this is a line of words.


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def are_ticks(cells: Sequence[str]) -> bool:
    """Whether a column is one of TRUE and FALSE. A single "false" may be the word."""
    ticks = sum(cell.lower() in TICKS for cell in cells)
    return (ticks > 1 or cells == ["FALSE"]) and 2 * ticks > len(cells)


def _are_labels(texts: list[list[str]], numbers: list[list[str]]) -> bool:
    """Whether the texts beside the numbers repeat, like "yes" and "no" and unlike words."""
    beside = [tuple(line) for line, figures in zip(texts, numbers, strict=True) if figures]
    return mostly(map(bool, numbers)) and 2 * len(set(beside)) <= len(beside)


class Vocabulary:
    """What one file's words look like, judged from a sample of its lines.

    In `10007,250` either cell could be a word of digits. The words are those of the length asked
    for, or else of the length that most lines have.
    """

    def __init__(self, spelling: Spelling, length: int | None, sample: Iterable[str]) -> None:
        self.spelling = spelling
        self.has_letters = True  # If not, a cell with letters is a heading.
        self.has_numbers = False  # Whether words can be mistaken for numbers.
        self._number_size: int | None = None  # None if any number can be a word.
        if spelling.tiles:
            self._study([self._spelled(line) for line in sample], length)

    def _spelled(self, line: str) -> list[str]:
        marks = "".join(mark for mark in ",;:|\"'[]{}" if mark not in self.spelling.tiles)
        cells = re.split(rf"[\s{re.escape(marks)}]+", line)
        return [cell for cell in cells if self._is_spelled(cell) and len(cell) >= MIN_LENGTH]

    def _study(self, lines: list[list[str]], length: int | None) -> None:
        lines = [line for line in lines if line]
        numbers = [list(filter(is_number, line)) for line in lines]
        others = [[cell for cell in line if not is_number(cell)] for line in lines]
        if mostly(not all(map(has_letter, line)) for line in others):  # Such as 12+35=47.
            self.has_letters = False
        elif mostly(not line for line in others) or _are_labels(others, numbers):
            self._expect_numbers(numbers, length)

    def _expect_numbers(self, lines: list[list[str]], length: int | None) -> None:
        self.has_letters, self.has_numbers = False, True
        if not mostly(len(line) > _MOST_FIGURES for line in lines):
            sizes = Counter(size for line in lines for size in set(map(len, line)))
            usual = max(sizes, key=lambda size: (sizes[size], size == DEFAULT_LENGTH, size))
            self._number_size = length if length in sizes else usual

    def _is_spelled(self, cell: str) -> bool:
        if cell.isalpha():
            return True
        is_valid = self.spelling.fault(self.spelling.normalise(cell)) is None
        return is_valid and (cell.isdecimal() or not read_date(cell))

    def is_word(self, cell: str) -> bool:
        if not self._is_spelled(cell):
            return False
        if is_number(cell):
            return self.has_numbers and self._number_size in (None, len(cell))
        return self.has_letters or not has_letter(cell)

    def is_figure(self, cell: str) -> bool:
        """Whether the cell is a number, a date or the like, and no word."""
        is_like = is_number(cell) or re.fullmatch(r"\d[\d/.: -]*", cell) or read_date(cell)
        return bool(is_like) and not self.is_word(cell)

    def has_figure(self, row: Row) -> bool:
        """Whether a figure stands beside something else."""
        return len(row.cells) > 1 and any(map(self.is_figure, row.cells))

    def words_in(self, row: Row) -> list[str]:
        return list(filter(self.is_word, row.cells))

    def size(self, cell: str) -> int:
        if self.spelling.is_simple:
            return len(cell)
        return self.spelling.size(self.spelling.normalise(cell))
