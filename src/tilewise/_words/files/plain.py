"""Files of nothing but words: one a line, or parted by commas, semicolons, tabs or spaces."""

import re
from collections import Counter
from itertools import pairwise

from tilewise._words.files.lines import (
    MOST_HEADINGS,
    SAMPLE,
    TITLE_WORDS,
    WORD_NAMES,
    Line,
    heading_words,
    unquote,
)
from tilewise._words.files.userlist import UserList

_SEPARATOR = re.compile(r"""[,;\t|、،\[\]]|(?<=["'”’])\s+(?=["'“‘])""")
_UNIFORM = 0.8  # The share of words at which a file counts as being of one length.


def read_plain(lines: list[Line], into: UserList) -> None:
    lines = _without_headings(lines, into)
    habits = _Habits(lines)
    for number, text in lines:
        if text.isalpha():
            into.add(number, text)
            continue
        for cell in _cells(text):
            if habits.is_phrase(cell):
                into.skip(number, " ".join(cell), "it is not one word")
            else:
                for word in cell:
                    into.add(number, word)


def _cells(text: str) -> list[list[str]]:
    """Split a line at its separators, and each part at its spaces."""
    cells = (list(map(unquote, unquote(cell).split())) for cell in _SEPARATOR.split(text))
    return [cell for cell in cells if cell]


class _Habits:
    """How a file's lines usually look, which tells a row of words from a phrase or a title."""

    def __init__(self, lines: list[Line]) -> None:
        rows = [_cells(line.text[:2000]) for line in lines[:SAMPLE]]
        self.words = [word for row in rows for cell in row for word in cell]
        self.uses_spaces = 2 * sum(any(len(cell) > 1 for cell in row) for row in rows) > len(rows)
        lengths = Counter(map(len, self.words))
        self.length = max(lengths, key=lengths.__getitem__, default=0)
        self.is_uniform = lengths[self.length] >= _UNIFORM * len(self.words)

    def fits(self, words: list[str]) -> bool:
        return 2 * sum(len(word) == self.length for word in words) > len(words)

    def is_phrase(self, cell: list[str]) -> bool:
        """Whether this is like "ice cream" in a file that does not part its words by spaces."""
        words = [word for word in cell if not word[:1].isdigit()]
        return len(words) > 1 and not self.uses_spaces and not self.fits(words)

    def is_title(self, text: str) -> bool:
        cells = _cells(text)
        words = [word for cell in cells for word in cell]
        if text.rstrip(",;\t").endswith(":") or re.fullmatch(r"\[\w+\]", text):
            return True
        if len(words) == len(cells):
            return False
        all_fit = all(len(word) == self.length for word in words if not word[:1].isdigit())
        if TITLE_WORDS.intersection(heading_words(text)):
            return not (all_fit and self.uses_spaces)
        if not self.uses_spaces and len(cells) == 1:
            return not all_fit
        return self.is_uniform and not self.fits(words)


def _without_headings(lines: list[Line], into: UserList) -> list[Line]:
    """Drop the titles and the column name above the words."""
    start = 0
    for number, text in lines[: min(MOST_HEADINGS, len(lines) - 1)]:
        below = _Habits(lines[start + 1 : start + 1 + SAMPLE])
        name = unquote(text.strip(",;\t|"))
        if below.is_title(text):
            into.skip(number, text, "it looks like a title")
        elif not name.isalpha() or "".join(heading_words(name)) not in WORD_NAMES:
            break
        elif len(name) != below.length and below.is_uniform:
            return lines[start + 1 :]
        elif all(a.lower() <= b.lower() for a, b in pairwise([name, *below.words])):
            break  # The first word of a sorted list.
        else:
            into.skip(number, name, "it looks like a header; if it is a word, move it down")
            return lines[start + 1 :]
        start += 1
    return lines[start:]
