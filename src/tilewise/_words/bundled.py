"""The lists that ship with the package. They are on every command's start-up path."""

import os
from collections.abc import Mapping
from functools import cache

from tilewise._words.registry import LANGUAGES, Bundle
from tilewise._words.source import WordSet

ANSWER_NAMES = ("original", "nyt", "nyt-2309")
GUESS_NAMES = ("nyt", "original")
DEFAULT_LENGTH = 5
WORDLE = Bundle("en", DEFAULT_LENGTH)
DATA = os.path.join(os.path.dirname(__file__), "data")
LIKELY_WEIGHT = 750  # Out of the 10,000 of a sure answer.
UNKNOWN = "?"  # The line of a day whose answer is missing.
_WITHDRAWN = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}  # By The New York Times.


def read(name: str) -> str:
    """Return the text of a bundled file."""
    with open(os.path.join(DATA, f"{name}.txt"), "rb") as file:
        return file.read().decode()


@cache
def game_answers(name: str) -> WordSet:
    words = game_guesses(name).words if name == "nyt" else read("answers-original").split()
    if name == "nyt-2309":
        words = [word for word in words if word not in _WITHDRAWN]
    return WordSet(f"{name} {{}}", tuple(words), DEFAULT_LENGTH, name=name, bundle=WORDLE)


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
    return WordSet(f"{name} {{}}", words, DEFAULT_LENGTH, name=name, bundle=WORDLE)


@cache
def dictionary(bundle: Bundle) -> WordSet:
    """Return the default words of a language and a length."""
    if bundle == WORDLE:
        return game_guesses("nyt")
    label = f"{LANGUAGES[bundle.language].name} {bundle.length}-letter {{}}"
    words = tuple(sorted(weighted(bundle)[0]))
    return WordSet(label, words, bundle.length, name=bundle.language, bundle=bundle)


@cache
def weighted(bundle: Bundle) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Return the dictionary's words, likeliest first, and their weights."""
    words: list[str] = []
    weights: list[int] = []
    for line in read(bundle.file("weights")).splitlines():
        weight, *group = line.split()
        words += group
        weights += [int(weight)] * len(group)
    return tuple(words), tuple(weights)


@cache
def by_frequency(bundle: Bundle) -> tuple[str, ...]:
    """Return the dictionary's words, commonest first. Beyond English, the weights stand in."""
    return tuple(read(bundle.file("common")).split()) if bundle.is_english else weighted(bundle)[0]


@cache
def everyday(bundle: Bundle) -> frozenset[str]:
    return frozenset(read(bundle.file("everyday")).split())


@cache
def offensive(bundle: Bundle) -> frozenset[str]:
    return frozenset(read("offensive" if bundle.is_english else bundle.file("offensive")).split())


@cache
def true_spellings(bundle: Bundle) -> Mapping[str, str]:
    """Return the words that are written with more accents than their tiles have."""
    pairs = () if bundle.is_english else read(bundle.file("spellings")).split()
    return dict(pair.split("=") for pair in pairs)
