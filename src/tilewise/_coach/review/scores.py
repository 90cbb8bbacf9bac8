"""Skill and luck, from 0 to 100. docs/review.md gives the reasons for both scales."""

from collections.abc import Sequence
from math import log2
from operator import mul
from statistics import fmean

from tilewise._coach.review.choice import Choice
from tilewise._coach.review.results import Turn
from tilewise._rules import is_win

HALVING_COST = 0.6  # Skill halves with each so many guesses given away.
STRONG, FAIR = 90, 70
UNLUCKY, LUCKY = 20, 80


def skill(choice: Choice) -> int:
    if choice.tells_nothing:
        return 0
    return max(1, round(100 * 0.5 ** (choice.cost / HALVING_COST)))


def luck(choice: Choice, marks: str) -> int:
    """Return the chance of a worse outcome plus half the chance of an equal one, in percent."""
    board, weight_of = choice.position.boards[0], choice.position.lexicon.weights.__getitem__
    groups = {outcome: list(map(weight_of, ids)) for outcome, ids in choice.outcomes.items()}
    doubt = {outcome: -1 if is_win(outcome) else _doubt(group) for outcome, group in groups.items()}
    worse = sum(sum(groups[outcome]) for outcome in groups if doubt[outcome] > doubt[marks])
    equal = sum(sum(groups[outcome]) for outcome in groups if doubt[outcome] == doubt[marks])
    return round(100 * (worse + equal / 2) / board.weight)


def _doubt(weights: Sequence[int]) -> float:
    """Return the entropy, in which obscure words count for little. Rounding lets groups tie."""
    total = sum(weights)
    return round(log2(total) - sum(map(mul, weights, map(log2, weights))) / total, 9)


def overall_skill(turns: Sequence[Turn]) -> int:
    """Average the turns, except that typing the only word left earns nothing."""
    chosen = [turn for turn in turns if turn.before > 1 or not is_win(turn.marks)]
    return round(fmean(turn.skill for turn in chosen or turns))


def overall_luck(turns: Sequence[Turn]) -> int:
    """Average the turns that were open to chance."""
    return round(fmean([turn.luck for turn in turns if turn.before > 1] or [50]))
