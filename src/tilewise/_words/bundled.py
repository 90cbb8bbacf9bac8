"""The lists that ship with the package. They are on every command's start-up path."""

import os
from functools import cache

from tilewise._words.source import WordSet

ANSWER_NAMES = ("original",)
GUESS_NAMES = ("nyt", "original")
LENGTHS = range(4, 12)
DEFAULT_LENGTH = 5
LIKELY_WEIGHT = 750  # Out of the 10,000 of a sure answer.


def _read(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "data", f"{name}.txt"), "rb") as file:
        return file.read().decode("ascii")


@cache
def original_answers() -> WordSet:
    return WordSet("original {}", tuple(_read("answers-original").split()), bundled=True)


@cache
def game_guesses(name: str) -> WordSet:
    return WordSet(f"{name} {{}}", tuple(_read(f"guesses-{name}").split()), bundled=True)


@cache
def english(length: int) -> WordSet:
    """Return the default dictionary for a length in `LENGTHS`."""
    if length == DEFAULT_LENGTH:
        return game_guesses("nyt")
    return WordSet(
        f"English {length}-letter {{}}", tuple(sorted(weighted(length)[0])), bundled=True
    )


@cache
def weighted(length: int) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the words of `english(length)`, likeliest first, and their weights."""
    words: list[str] = []
    weights: list[int] = []
    for line in _read(f"weights-{length}").splitlines():
        weight, *group = line.split()
        words += group
        weights += [int(weight)] * len(group)
    return tuple(words), tuple(weights)


@cache
def by_frequency(length: int) -> tuple[str, ...]:
    """Return the words of `english(length)`, commonest first."""
    return tuple(_read(f"common-{length}").split())
