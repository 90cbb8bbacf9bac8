"""The figures of a strategy over many games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from tilewise._rules import GREEN, GREY
from tilewise._trees.tree import Tree
from tilewise._util.results import Json, Result
from tilewise._util.wording import counted


@dataclass(frozen=True, repr=False)
class Report(Result):
    """How many guesses the games took. A lost game counts until its secret is found."""

    games: int
    total: int
    mean: float
    weighted_mean: float
    worst: int
    histogram: dict[int, int]
    lost: tuple[str, ...]
    tree: Annotated[Tree | None, Json.NEVER]
    warnings: Annotated[tuple[str, ...], Json.NEVER] = ()

    def __repr__(self) -> str:
        return f"<Report: {self._summary()}>"

    def _repr_html_(self) -> str:
        from tilewise._rules import html

        tallest = max(self.histogram.values(), default=0)
        rows, longer = [], self.games
        for guesses, games in self.histogram.items():
            lost = longer <= len(self.lost)  # The lost games are the longest.
            bar = html.bar(games / tallest, GREY if lost else GREEN)
            rows.append([f"{guesses}{' (lost)' * lost}", f"{games:,}", bar])
            longer -= games
        table = html.table(rows, ["guesses", "games", ""])
        return html.element("div", html.element("p", self._summary()), table)

    def _summary(self) -> str:
        games = counted(self.games, "game")
        return f"{games}, mean {self.mean:.4f}, worst {self.worst}, {len(self.lost):,} lost"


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
