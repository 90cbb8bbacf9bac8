"""Skill and luck, from 0 to 100. docs/coaching.md gives the reasons for both scales."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from math import fsum, log2
from operator import mul

from tilewise._coach.review.choice import Choice
from tilewise._rules import is_win

HALVING_COST = 0.6  # Skill halves with each so many guesses given away.
NEARLY_BEST, STRONG, FAIR = 95, 90, 70
UNLUCKY, LUCKY = 20, 80

WIN = -3  # The doubt that a win leaves, in bits: it saves a guess, which would tell about so many.
FINE, COARSE = 1e-9, 0.25  # Doubts so close count as equal, on one board and on several.


def skill(choice: Choice) -> int:
    if choice.tells_nothing:
        return 0
    return max(1, round(100 * 0.5 ** (choice.cost / HALVING_COST)))


def luck(choice: Choice, marks: str) -> int:
    """Return the chance of a worse outcome plus half the chance of an equal one, in percent.

    The doubt left by several boards is the sum of theirs, and they are independent.
    """
    weight_of = choice.position.lexicon.weights.__getitem__
    grain = FINE if len(choice.outcomes) == 1 else COARSE
    actual, odds = 0, {0: 1.0}
    for groups, row in zip(choice.outcomes, filter(None, marks.split(",")), strict=True):
        weights = {outcome: list(map(weight_of, ids)) for outcome, ids in groups.items()}
        total = sum(map(sum, weights.values()))
        own: defaultdict[int, float] = defaultdict(float)
        for outcome, group in weights.items():
            doubt = round((WIN if is_win(outcome) else _doubt(group)) / grain)
            own[doubt] += sum(group) / total
            actual += doubt * (outcome == row)
        odds = _added(odds, own)
    worse = fsum(chance for doubt, chance in odds.items() if doubt > actual)
    return round(round(100 * (worse + odds[actual] / 2), 9))


def _added(first: Mapping[int, float], second: Mapping[int, float]) -> dict[int, float]:
    """Return the chances of the sum of two independent numbers."""
    sums: defaultdict[int, float] = defaultdict(float)
    for (one, chance), (other, other_chance) in product(first.items(), second.items()):
        sums[one + other] += chance * other_chance
    return sums


def _doubt(weights: Sequence[int]) -> float:
    """Return the entropy, in which obscure words count for little."""
    total = sum(weights)
    return log2(total) - sum(map(mul, weights, map(log2, weights))) / total
