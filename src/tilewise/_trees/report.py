"""The figures of a strategy over many games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilewise._trees.tree import Tree


@dataclass(frozen=True)
class Report:
    """How many guesses the games took. A lost game counts until its secret is found."""

    games: int
    total: int
    mean: float
    weighted_mean: float
    worst: int
    histogram: dict[int, int]
    lost: tuple[str, ...]
    tree: Tree | None = field(repr=False)
    warnings: tuple[str, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "total": self.total,
            "mean": self.mean,
            "weighted_mean": self.weighted_mean,
            "worst": self.worst,
            "histogram": {str(guesses): games for guesses, games in self.histogram.items()},
            "lost": list(self.lost),
        }


class Outcome(NamedTuple):
    """One game's end. With several boards the secrets are joined by spaces."""

    secret: str
    guesses: int
    weight: int = 1


def summarise(
    outcomes: Sequence[Outcome],
    turns_left: int | None,
    tree: Tree | None,
    warnings: tuple[str, ...] = (),
) -> Report:
    """Add up the games. Those that took more than `turns_left` guesses are lost."""
    counts = [outcome.guesses for outcome in outcomes]
    weight = sum(outcome.weight for outcome in outcomes)
    weighted_total = sum(outcome.guesses * outcome.weight for outcome in outcomes)
    lost = [o.secret for o in outcomes if turns_left is not None and o.guesses > turns_left]
    return Report(
        games=len(counts),
        total=sum(counts),
        mean=sum(counts) / (len(counts) or 1),
        weighted_mean=weighted_total / (weight or 1),
        worst=max(counts, default=0),
        histogram=dict(sorted(Counter(counts).items())),
        lost=tuple(sorted(lost)),
        tree=tree,
        warnings=warnings,
    )
