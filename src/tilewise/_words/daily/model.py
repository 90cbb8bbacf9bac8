"""How likely each word is to be a day's answer, judged from earlier answers alone.

An answer is of one of three kinds: an *original* answer not used before, a *new* word from outside
that list, or a *repeat*. Recent days tell how often each kind comes, and which words of a kind the
editor likes.

Only +, -, *, / and `fsum` touch a float. Those round alike on every machine, as `exp`, `**` and
`sum` need not, and so a browser finds the very same weights.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from tilewise._words.daily import pools

TOTAL_WEIGHT = 10**8

# What a day's evidence is worth a day later. It halves in 40, 240, 700 and 120 days.
KIND_MEMORY, ORIGINAL_MEMORY, NEW_MEMORY, REPEAT_MEMORY = 0.9828, 0.9971, 0.999, 0.9942
# The days of each kind that are imagined before the first, so that none is impossible.
PRIOR_ORIGINALS, PRIOR_NEW, PRIOR_REPEATS = 1.0, 0.05, 0.05
PRIOR_PICKS = 3  # As many of each trait are imagined, so that a few real ones mean little.

ERA = 20  # Days whose answers are equally likely to come again.
REACH = 100  # A repeat speaks for the answers within about so many days of its first use.
SCARCE = 100  # With so few original answers left, they come half as often.


class _Pick(NamedTuple):
    age: int  # In known days.
    word: str
    source: int  # The day that a repeat was taken from.


def weights_on(day: int, earlier: Mapping[int, str]) -> dict[str, int]:
    """Weigh every accepted word. `earlier` holds the known answers before `day`, in order."""
    originals, new_words = pools.original_answers(), pools.other_words()
    last_used: dict[str, int] = {}
    fresh: list[_Pick] = []
    new: list[_Pick] = []
    repeats: list[_Pick] = []
    for age, (number, word) in zip(range(len(earlier) - 1, -1, -1), earlier.items(), strict=True):
        kind = repeats if word in last_used else fresh if word in originals.group_of else new
        kind.append(_Pick(age, word, last_used.get(word, number)))
        last_used[word] = number

    worth = _fading(KIND_MEMORY, len(earlier))
    priors = (PRIOR_ORIGINALS, PRIOR_NEW, PRIOR_REPEATS * len(last_used) / len(originals.group_of))
    counts = [
        prior + fsum(worth[pick.age] for pick in picks)
        for prior, picks in zip(priors, (fresh, new, repeats), strict=True)
    ]
    # On the days that the history lacks, words of the first two kinds were used up unseen.
    unseen = [(day - len(earlier)) * count / fsum(counts) for count in counts]
    counts[0] *= _scarcity(len(originals.group_of) - len(fresh), unseen[0])
    kinds = (
        _depleted(_by_taste(originals, fresh, _fading(ORIGINAL_MEMORY, len(earlier))), unseen[0]),
        _depleted(_by_taste(new_words, new, _fading(NEW_MEMORY, len(earlier))), unseen[1]),
        _by_era(day, last_used, repeats, _fading(REPEAT_MEMORY, len(earlier))),
    )
    weights: dict[str, int] = {}
    for count, groups in zip(counts, kinds, strict=True):
        for chance, words in _as_chances(groups):
            weight = _rounded(TOTAL_WEIGHT * chance * count / fsum(counts))
            weights.update(dict.fromkeys(words, weight))
    return weights


_Groups = list[tuple[float, Sequence[str]]]  # Words, with the relative chance of each one.


def _by_taste(pool: pools.Pool, picks: list[_Pick], worth: Sequence[float]) -> _Groups:
    """Weigh the words still unused. Each trait multiplies a word's base weight by how often it
    was picked, over how often it would have been by the base weights alone.
    """
    picked: defaultdict[pools.Trait, float] = defaultdict(float)
    expected: defaultdict[pools.Trait, float] = defaultdict(float)
    total = sum(base * len(words) for (_, base), words in pool.groups.items())
    exposure = 0.0  # The picks expected so far, for each unit of weight that is still unused.
    for age, word, _ in picks:
        traits, base = pool.group_of[word]
        exposure += worth[age] / total
        total -= base
        for trait in traits:
            picked[trait] += worth[age]
            expected[trait] += exposure * base

    unused = dict(pool.groups)
    used = {pick.word for pick in picks}
    for group in {pool.group_of[word] for word in used}:
        unused[group] = [word for word in unused[group] if word not in used]
    for (traits, base), words in unused.items():
        for trait in traits:
            expected[trait] += exposure * base * len(words)

    def liking(traits: tuple[pools.Trait, ...], base: float) -> float:
        for trait in traits:
            base *= (picked[trait] + PRIOR_PICKS) / (expected[trait] + PRIOR_PICKS)
        return base

    return [(liking(*group), words) for group, words in unused.items() if words]


def _by_era(
    day: int, last_used: dict[str, int], repeats: list[_Pick], worth: Sequence[float]
) -> _Groups:
    """Weigh the used words: the older the likelier, and above all those near earlier repeats."""
    eras = defaultdict(list)
    for word, number in last_used.items():
        eras[number // ERA * ERA].append(word)

    def chance(start: int) -> float:
        middle = start + ERA // 2
        nearness = fsum(worth[age] * _bell((middle - at) / REACH) for age, _, at in repeats)
        return nearness / REACH + PRIOR_PICKS * 2 * (day - start) / (day * day)

    return [(chance(start), words) for start, words in eras.items()]


def _depleted(groups: _Groups, picks: float) -> _Groups:
    """Allow for so many unseen picks, which most probably took the likeliest words."""
    return [(chance / (1 + chance * picks), words) for chance, words in _as_chances(groups)]


def _scarcity(left: int, picks: float) -> float:
    """Return how much rarer original answers have become, after so many unseen picks."""
    later = max(left - picks, left / 20)
    return later / (later + SCARCE) * (left + SCARCE) / left if left else 0


def _as_chances(groups: _Groups) -> Iterator[tuple[float, Sequence[str]]]:
    total = fsum(chance * len(words) for chance, words in groups)
    return ((chance / total, words) for chance, words in groups)


def _bell(distance: float) -> float:
    """A curve with an area of 1."""
    spread = 1 + distance * distance
    return 0.6366 / (spread * spread)


def _fading(memory: float, days: int) -> list[float]:
    """Return what evidence is worth at each age."""
    return list(accumulate([memory] * days, mul, initial=1.0))


def _rounded(weight: float) -> int:
    """Round to two digits, which is all that the estimate is worth, and to at least 1."""
    whole = max(1, round(weight))
    return round(whole, 2 - len(str(whole)))
