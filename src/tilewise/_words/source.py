"""Where a list of words comes from, and what it is once read."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping

from tilewise._rules.spelling import Spelling

MAX_WORDS = 1_000_000
MAX_LETTERS = 65_000

WordSource = str | os.PathLike[str] | bytes | Iterable[str] | Mapping[str, float]
"""A bundled list's name, a path, a file's content, words, or words with their weights."""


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
        english: bool = False,
    ) -> None:
        self.label = label  # May have `{}` where the list's role goes, as in "original {}".
        self.words = words
        self.length = length  # In tiles.
        self.weights = weights  # Those that a user gave, unless all are equal.
        self.name = name  # That of a list which needs no file.
        self.english = english  # Whether it is a bundled list, with bundled weights.

    def respelled(self, spelling: Spelling) -> "WordSet":
        """Return the list as `spelling` writes it. Words that have the same tiles become one."""
        weights = Counter[str]()
        for word in self.words:
            weights[spelling.normalise(word)] += self.weights[word] if self.weights else 1
        return WordSet(self.label, tuple(sorted(weights)), self.length, self.weights and weights)

    def named(self, role: str, added: int = 0) -> str:
        """Describe the list, as in "2,315 original answers", and any answers added to it."""
        count = len(self.words)
        noun = role if count > 1 else _SINGULAR[role]
        extra = f" plus {added:,} of the answers" if added else ""
        return f"{count:,} {self.label.replace('{}', noun, 1)}{extra}"


_SINGULAR = {"answers": "answer", "guesses": "guess", "words": "word"}
