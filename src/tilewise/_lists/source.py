"""Where a list of words comes from, and what it is once read."""

import os
from collections.abc import Iterable, Mapping

WordSource = str | os.PathLike[str] | bytes | Iterable[str] | Mapping[str, float]
"""A bundled list's name, a path, a file's content, words, or words with their weights."""


class WordSet:
    """One list's words: distinct, normalised, of one length and sorted."""

    def __init__(
        self,
        label: str,
        words: tuple[str, ...],
        weights: Mapping[str, int] | None = None,
        *,
        bundled: bool = False,
    ) -> None:
        self.label = label  # Has `{}` where the list's role goes, as in "original {}".
        self.words = words
        self.weights = weights  # Those that a user gave.
        self.bundled = bundled  # Whether the bundled weights and frequencies apply.

    def named(self, role: str, count: int | None = None) -> str:
        """Describe the list, as in "2,315 original answers"; `role` is a plural."""
        count = len(self.words) if count is None else count
        return f"{count:,} {self.label.replace('{}', role if count != 1 else _ONE[role], 1)}"


_ONE = {"answers": "answer", "guesses": "guess", "words": "word"}
