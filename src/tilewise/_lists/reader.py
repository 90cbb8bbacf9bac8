"""A user's own list: a file, an iterable of words, or words with weights."""

import os
from collections.abc import Mapping

from tilewise._errors import TilewiseError
from tilewise._lists.languages import normalise, spelling_fault
from tilewise._lists.source import WordSet, WordSource
from tilewise._lists.text import read_text


class UserList:
    def __init__(self, words: dict[str, int]) -> None:
        self.words = words
        self.lengths = sorted(set(map(len, words)))

    def pick(self, length: int) -> tuple[WordSet, list[str]]:
        words = tuple(sorted(word for word in self.words if len(word) == length))
        if not words:
            raise TilewiseError(f"the list has no words of {length} letters")
        return WordSet("given {}", words, self.words), []


def read_list(
    source: WordSource,
    names: tuple[str, ...],
    language: str | None,
    encoding: str | None,
    *,
    optional: bool,
) -> UserList:
    if isinstance(source, str | os.PathLike | bytes):
        source = read_text(source, encoding).split()
    weights = source if isinstance(source, Mapping) else dict.fromkeys(source, 1)
    words = {normalise(word, language): max(1, round(weight)) for word, weight in weights.items()}
    return UserList({word: weight for word, weight in words.items() if not spelling_fault(word)})
