"""Where a list of words comes from, and what it is once read."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tilewise._rules.spelling import Spelling
from tilewise._words.registry import Bundle

MAX_WORDS = 1_000_000
MAX_LETTERS = 65_000

WordSource = str | os.PathLike[str] | bytes | Iterable[str] | Mapping[str, float]
"""A bundled list's name, a path, a file's content, words, or words with their weights."""


class Reading(NamedTuple):
    """How a user's list is to be read."""

    spelling: Spelling
    encoding: str | None
    key: str | None  # Picks one of several lists in a file.
    length: int | None
    weighted: bool = True  # If not, the numbers beside the words are not even looked at.
    optional: bool = False  # A list of words to leave out may have none that matter.


class WordSet:
    """One list's words: distinct, normalised, of one length and sorted."""

    def __init__(
        self,
        label: str,
        words: tuple[str, ...],
        length: int,
        weights: Mapping[str, int] | None = None,
        *,
        name: str | None = None,
        bundle: Bundle | None = None,
        weight_column: str | None = None,
    ) -> None:
        self.label = label  # May have `{}` where the list's role goes, as in "original {}".
        self.words = words
        self.length = length  # In tiles.
        self.weights = weights  # Those that a user gave, unless all are equal.
        self.weight_column = weight_column  # Where they came from, as in "column 2".
        self.name = name  # That of a list which needs no file.
        self.bundle = bundle  # The bundled dictionary that has its words and their weights.

    def respelled(self, spelling: Spelling) -> "WordSet":
        """Return the list as `spelling` writes it. Words that have the same tiles become one."""
        weights = Counter[str]()
        for word in self.words:
            weights[spelling.normalise(word)] += self.weights[word] if self.weights else 1
        words, kept = tuple(sorted(weights)), self.weights and weights
        return WordSet(self.label, words, self.length, kept, weight_column=self.weight_column)

    @property
    def by_column(self) -> str:
        """Name the source of the weights, for the end of a description."""
        return f" by {self.weight_column}" if self.weights and self.weight_column else ""

    def named(self, role: str, added: int = 0) -> str:
        """Describe the list, as in "2,315 original answers", and any answers added to it."""
        count = len(self.words)
        noun = role if count > 1 else _SINGULAR[role]
        extra = f" plus {added:,} of the answers" if added else ""
        return f"{count:,} {self.label.replace('{}', noun, 1)}{extra}"


_SINGULAR = {"answers": "answer", "guesses": "guess", "words": "word"}
