"""Which English words people know, and which they would rather not be told to type."""

from functools import cache, lru_cache
from typing import NamedTuple

from tilewise._words import bundled
from tilewise._words.lexicon import Lexicon


class Vocabulary(NamedTuple):
    """A lexicon's guesses: the everyday ones, then the obscure, then the offensive."""

    words: tuple[str, ...]  # Each kind commonest first.
    everyday: int  # How many are.
    inoffensive: int


def is_everyday(lexicon: Lexicon, word: str) -> bool:
    """Say whether a word is one that any player knows, or a real answer.

    Nothing is known of a user's own words, so they all count as everyday.
    """
    if lexicon.origin == "other" or word in _common_words(lexicon.length):
        return True
    return word in _answers(lexicon)


def is_offensive(lexicon: Lexicon, word: str) -> bool:
    return lexicon.origin != "other" and word in offensive_words()


def vocabulary(lexicon: Lexicon) -> Vocabulary:
    """Sort the guesses of a lexicon whose lists are bundled English ones."""
    unlisted = _answers(lexicon) - _common_words(lexicon.length)
    is_whole = len(lexicon.guesses) == len(bundled.by_frequency(lexicon.length))
    return _vocabulary(lexicon.length, unlisted, None if is_whole else lexicon.guesses)


@cache
def _common_words(length: int) -> frozenset[str]:
    return frozenset(bundled.read(f"everyday-{length}").split())


@cache
def offensive_words() -> frozenset[str]:
    return frozenset(bundled.read("offensive").split())


@lru_cache(maxsize=8)
def _answers(lexicon: Lexicon) -> frozenset[str]:
    """Return the original answers and the past ones: in a daily puzzle, those of earlier days."""
    past = lexicon.day.used if lexicon.day else bundled.past_answers().values()
    return frozenset((*bundled.original_answers().words, *past))


@lru_cache(maxsize=8)
def _vocabulary(length: int, answers: frozenset[str], only: tuple[str, ...] | None) -> Vocabulary:
    ranked = bundled.by_frequency(length)
    if only:
        ranked = tuple(filter(set(only).__contains__, ranked))
    offensive = offensive_words()
    known = (_common_words(length) | answers) - offensive
    everyday = [word for word in ranked if word in known]
    obscure = [word for word in ranked if word not in known and word not in offensive]
    words = (*everyday, *obscure, *filter(offensive.__contains__, ranked))
    return Vocabulary(words, len(everyday), len(everyday) + len(obscure))
