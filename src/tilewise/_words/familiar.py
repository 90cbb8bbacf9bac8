"""Which bundled words people know, and which they would rather not be told to type."""

from functools import lru_cache
from typing import NamedTuple

from tilewise._words import bundled
from tilewise._words.lexicon import Lexicon
from tilewise._words.registry import Bundle


class Vocabulary(NamedTuple):
    """A lexicon's guesses: the everyday ones, then the obscure, then the offensive."""

    words: tuple[str, ...]  # Each kind commonest first.
    everyday: int  # How many are.
    inoffensive: int


def is_everyday(lexicon: Lexicon, word: str) -> bool:
    """Say whether a word is one that any player knows, or a real answer.

    Nothing is known of a user's own words, so they all count as everyday.
    """
    if lexicon.bundle is None or word in bundled.everyday(lexicon.bundle):
        return True
    return word in _answers(lexicon)


def vocabulary(lexicon: Lexicon) -> Vocabulary:
    """Sort the guesses of a lexicon whose lists are bundled ones."""
    bundle = lexicon.bundle
    assert bundle
    unlisted = _answers(lexicon) - bundled.everyday(bundle)
    is_whole = len(lexicon.guesses) == len(bundled.by_frequency(bundle))
    return _vocabulary(bundle, unlisted, None if is_whole else lexicon.guesses)


@lru_cache(maxsize=8)
def _answers(lexicon: Lexicon) -> frozenset[str]:
    """Return the original answers and the past ones: in a daily puzzle, those of earlier days."""
    if lexicon.bundle != bundled.WORDLE:
        return frozenset()
    past = lexicon.day.used if lexicon.day else bundled.past_answers().values()
    return frozenset((*bundled.original_answers().words, *past))


@lru_cache(maxsize=8)
def _vocabulary(
    bundle: Bundle, answers: frozenset[str], only: tuple[str, ...] | None
) -> Vocabulary:
    ranked = bundled.by_frequency(bundle)
    if only:
        ranked = tuple(filter(set(only).__contains__, ranked))
    offensive = bundled.offensive(bundle)
    known = (bundled.everyday(bundle) | answers) - offensive
    everyday = [word for word in ranked if word in known]
    obscure = [word for word in ranked if word not in known and word not in offensive]
    words = (*everyday, *obscure, *filter(offensive.__contains__, ranked))
    return Vocabulary(words, len(everyday), len(everyday) + len(obscure))
