"""The lists that ship with the package. They are on every command's start-up path."""

import os
from collections.abc import Mapping
from functools import cache

from tilewise._words.source import WordSet

ANSWER_NAMES = ("original", "nyt", "nyt-2309")
GUESS_NAMES = ("nyt", "original")
LENGTHS = range(4, 12)
DEFAULT_LENGTH = 5
LIKELY_WEIGHT = 750  # Out of the 10,000 of a sure answer.
UNKNOWN = "?"  # The line of a day whose answer is missing.
_WITHDRAWN = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}  # By The New York Times.


def read(name: str) -> str:
    """Return the text of a bundled file."""
    with open(os.path.join(os.path.dirname(__file__), "data", f"{name}.txt"), "rb") as file:
        return file.read().decode("ascii")


@cache
def game_answers(name: str) -> WordSet:
    words = game_guesses(name).words if name == "nyt" else read("answers-original").split()
    if name == "nyt-2309":
        words = [word for word in words if word not in _WITHDRAWN]
    return WordSet(f"{name} {{}}", tuple(words), DEFAULT_LENGTH, name=name, english=True)


def original_answers() -> WordSet:
    return game_answers("original")


@cache
def past_answers() -> Mapping[int, str]:
    """Return the daily game's answers by puzzle number, in order. A few days are missing."""
    words = read("past-answers").split()
    return {day: word for day, word in enumerate(words) if word != UNKNOWN}


@cache
def game_guesses(name: str) -> WordSet:
    words = tuple(read(f"guesses-{name}").split())
    return WordSet(f"{name} {{}}", words, DEFAULT_LENGTH, name=name, english=True)


@cache
def english(length: int) -> WordSet:
    """Return the default dictionary for a length in `LENGTHS`."""
    if length == DEFAULT_LENGTH:
        return game_guesses("nyt")
    words = tuple(sorted(weighted(length)[0]))
    return WordSet(f"English {length}-letter {{}}", words, length, name="english", english=True)


@cache
def weighted(length: int) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the words of `english(length)`, likeliest first, and their weights."""
    words: list[str] = []
    weights: list[int] = []
    for line in read(f"weights-{length}").splitlines():
        weight, *group = line.split()
        words += group
        weights += [int(weight)] * len(group)
    return tuple(words), tuple(weights)


@cache
def by_frequency(length: int) -> tuple[str, ...]:
    """Return the words of `english(length)`, commonest first."""
    return tuple(read(f"common-{length}").split())
