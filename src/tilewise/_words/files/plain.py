"""Files of nothing but words: one a line, or parted by commas, semicolons, tabs or spaces."""

import re
from collections import Counter
from itertools import pairwise

from tilewise._reading.headings import TITLE_WORDS, WORD_NAMES, heading_words
from tilewise._reading.lines import LONGEST_SAMPLE, MOST_HEADINGS, SAMPLE, Line, unquote
from tilewise._words.files.userlist import UserList
from tilewise._words.files.vocabulary import Vocabulary, has_letter

_SEPARATORS = ",;\t|、،[]"
_BETWEEN_QUOTES = r"""(?<=["'”’])\s+(?=["'“‘])"""
_UNIFORM = 0.8  # The share of words at which a file counts as being of one length.


def read_plain(lines: list[Line], vocabulary: Vocabulary, into: UserList) -> None:
    lines = _without_headings(lines, vocabulary, into)
    habits = _Habits(lines, vocabulary)
    if vocabulary.has_numbers and len(lines) > 1 and len(habits.words) == 2 * len(lines[:SAMPLE]):
        into.note("read both columns as words; if one holds weights, add the header word,weight")
    for number, text in lines:
        if text.isalpha():
            into.add(number, text)
            continue
        for cell in habits.cells(text):
            if habits.is_phrase(cell):
                into.skip(number, " ".join(cell), "it is not one word", " ".join(cell))
            else:
                for word in cell:
                    into.add(number, word)


class _Habits:
    """How a file's lines usually look, which tells a row of words from a phrase or a title."""

    def __init__(self, lines: list[Line], vocabulary: Vocabulary) -> None:
        self._vocabulary, self._size = vocabulary, vocabulary.size
        marks = "".join(mark for mark in _SEPARATORS if mark not in vocabulary.spelling.tiles)
        self._separator = re.compile(f"[{re.escape(marks)}]|{_BETWEEN_QUOTES}")
        rows = [self.cells(line.text[:LONGEST_SAMPLE]) for line in lines[:SAMPLE]]
        self.words = [word for row in rows for cell in row for word in cell]
        below_titles = rows[min(MOST_HEADINGS, len(rows) // 2) :]
        self._beneath = [word for row in below_titles for cell in row for word in cell]
        self.uses_spaces = 2 * sum(any(len(cell) > 1 for cell in row) for row in rows) > len(rows)
        lengths = Counter(map(self._size, self.words))
        self.length = max(lengths, key=lengths.__getitem__, default=0)
        self.is_uniform = lengths[self.length] >= _UNIFORM * len(self.words)

    def cells(self, text: str) -> list[list[str]]:
        """Split a line at its separators, and each part at its spaces."""
        cells = (list(map(unquote, unquote(cell).split())) for cell in self._separator.split(text))
        return [cell for cell in cells if cell]

    def _is_number(self, word: str) -> bool:
        return word[:1].isdigit() and not self._vocabulary.is_word(word)

    def fits(self, words: list[str]) -> bool:
        return 2 * sum(self._size(word) == self.length for word in words) > len(words)

    def is_phrase(self, cell: list[str]) -> bool:
        """Whether this is like "ice cream" in a file that does not part its words by spaces."""
        words = [word for word in cell if not self._is_number(word)]
        return len(words) > 1 and not self.uses_spaces and not self.fits(words)

    def _has_no_letters(self) -> bool:
        """Whether the words are like 12+35=47, so that "equations" can only be a heading."""
        return len(self.words) > 1 and not any(map(has_letter, self._beneath))

    def is_title(self, text: str) -> bool:
        cells = self.cells(text)
        words = [word for cell in cells for word in cell]
        if text.rstrip(",;\t").endswith(":") or re.fullmatch(r"\[\w+\]", text):
            return True
        if has_letter(text) and self._has_no_letters():
            return True
        is_numbers = self._vocabulary.has_numbers and all(map(self._vocabulary.is_word, words))
        if len(words) == len(cells) or is_numbers:
            return False
        all_fit = all(
            self._size(word) == self.length for word in words if not self._is_number(word)
        )
        if TITLE_WORDS.intersection(heading_words(text)):
            return not (all_fit and self.uses_spaces)
        if not self.uses_spaces and len(cells) == 1:
            return not all_fit
        return self.is_uniform and not self.fits(words)


def _without_headings(lines: list[Line], vocabulary: Vocabulary, into: UserList) -> list[Line]:
    """Drop the titles and the column name above the words."""
    start = 0
    for number, text in lines[: min(MOST_HEADINGS, len(lines) - 1)]:
        below = _Habits(lines[start + 1 : start + 1 + SAMPLE], vocabulary)
        name = unquote(text.strip(",;\t|"))
        if below.is_title(text):
            into.skip(number, text, "it looks like a title")
        elif not name.isalpha() or "".join(heading_words(name)) not in WORD_NAMES:
            break
        elif vocabulary.size(name) != below.length and below.is_uniform:
            return lines[start + 1 :]
        elif all(a.lower() <= b.lower() for a, b in pairwise([name, *below.words])):
            break  # The first word of a sorted list.
        else:
            into.skip(number, name, "it looks like a header; if it is a word, move it down")
            return lines[start + 1 :]
        start += 1
    return lines[start:]
