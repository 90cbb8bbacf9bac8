"""What a guess is expected to lead to, and the price of losing that `best` weighs it by."""

from array import array
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tilewise._game.position import Position


@dataclass(frozen=True)
class Forecast:
    word: str
    expected_guesses: float
    risk: float  # The chance of passing the limit.
    exact: bool  # Proved the least for this guess, with nothing lost.
    cost: float  # What is minimised: the expected guesses plus the price of losing.
    likely_risk: float = 0  # The part of the risk that falls on likely words.

    @property
    def outlook(self) -> float:
        """The expected guesses with a loss counted as ten more, as a player might weigh it."""
        return self.expected_guesses + 10 * self.risk


class Prices(NamedTuple):
    """The turn that loses costs `surcharge` times the word's weight, plus the `toll`."""

    surcharge: int
    toll: int


def prices(position: Position) -> Prices:
    """Price losing so that a likely word is all but never lost, and an obscure one seldom.

    The restricted modes and everyday words cannot save most obscure words, and would waste guesses
    in trying. A day's likeliest word has about ten times the usual chance. Rounding down leaves
    no toll among equal weights, where there is no light word for it to protect.
    """
    heaviest, is_normal = position.lexicon.weights[0], position.mode == "normal"
    if position.lexicon.day:
        toll = heaviest // 30
    else:
        toll = 4 * heaviest if is_normal and not position.repertoire else heaviest // 3
    most = 2**44 // len(position.lexicon.secrets)  # So that costs fit 60 bits.
    return Prices(1000 if is_normal else 200, min(toll, most))


def from_lengths(
    position: Position, word: str, groups: Mapping[int, "array[int]"], proved: bool = False
) -> Forecast:
    """Sum up a strategy, given candidates' ids, ascending, by the guesses that they still take."""
    left, likely = position.turns_left, position.lexicon.likely
    assert left is not None
    surcharge, toll = prices(position)
    weight_of, total = position.dictionary.weight_of, position.boards[0].weight
    guesses = lost = lost_likely = price = 0
    for length, ids in groups.items():
        weight = weight_of(ids)
        guesses += weight * length
        if length > left:
            lost += weight
            lost_likely += weight_of(ids[: bisect_left(ids, likely)])
            price += weight * (surcharge - 1) + toll * len(ids)
    exact, cost = proved and not lost, (guesses + price) / total
    return Forecast(word, guesses / total, lost / total, exact, cost, lost_likely / total)


def from_plan(
    position: Position, word: str, plan: list[tuple[int, ...]] | None, proved: bool = False
) -> Forecast:
    """Sum up the search's plan for what follows `word`."""
    assert plan is not None, "with a price on losing there is always a strategy"
    groups = position.dictionary.by_length(position.boards[0].ids, plan)
    return from_lengths(position, word, groups, proved)
