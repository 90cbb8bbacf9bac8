"""The words that may become daily answers, grouped by the traits that an editor may like."""

from bisect import bisect
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tilewise._words import bundled

FREQUENCY_BANDS = (500, 1000, 2000, 3000, 4000, 5500)  # By rank, commonest first.
WEIGHT_BANDS = (10, 100, 750, 1500, 2500)
ENDINGS = {"ed", "er", "ly", "ng", "ss", "us", "s", "y"}

Trait = str | int
Group = tuple[tuple[Trait, ...], int]  # Traits, and the base weight of a word that has them.


class Pool(NamedTuple):
    """The words of one kind before any is used, in groups that the model cannot tell apart."""

    groups: dict[Group, list[str]]
    group_of: dict[str, Group]


@cache
def original_answers() -> Pool:
    standing, ranked = _standings(), bundled.by_frequency(bundled.WORDLE)
    originals = set(bundled.original_answers().words)
    groups: dict[Group, list[str]] = defaultdict(list)
    for rank, word in enumerate(ranked):
        if word in originals:
            letters = "all letters differ" if len(set(word)) == len(word) else "a letter twice"
            band = bisect(FREQUENCY_BANDS, rank)
            traits = standing.get(word, "unlisted"), band, _ending(word[-2:]), letters
            groups[traits, 1].append(word)
    return _pool(groups)


@cache
def other_words() -> Pool:
    """Their base weights are the bundled ones, which already judge a word's frequency."""
    standing, originals = _standings(), original_answers().group_of
    alike = defaultdict(list)
    for word, weight in zip(*bundled.weighted(bundled.WORDLE), strict=True):
        if word not in originals:
            alike[standing.get(word, "unlisted"), _ending(word[-2:]), weight].append(word)
    return _pool(
        {
            ((kind, bisect(WEIGHT_BANDS, weight), ending), weight): words
            for (kind, ending, weight), words in alike.items()
        }
    )


def _pool(groups: dict[Group, list[str]]) -> Pool:
    return Pool(dict(groups), {word: group for group, words in groups.items() for word in words})


@cache
def _standings() -> dict[str, str]:
    listed = dict.fromkeys(bundled.read("dictionary-5").split(), "in a dictionary")
    return listed | dict.fromkeys(bundled.offensive(bundled.WORDLE), "offensive")


@cache
def _ending(last_two: str) -> str:
    return next((end for end in (last_two, last_two[1]) if end in ENDINGS), "another ending")
