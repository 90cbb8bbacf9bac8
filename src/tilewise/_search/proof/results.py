"""What a search reports, while it runs and when it ends."""

from dataclasses import dataclass, field

from tilewise._trees.tree import Tree


@dataclass(frozen=True)
class Optimum:
    """The best strategy found. Its figures are None if there is none.

    They count the guesses still to play, while `limit` counts the whole game.
    """

    limit: int
    proved: bool  # Nothing is better; with no opener, no strategy exists.
    nodes: int
    opener: str | None = None
    total: int | None = None
    mean: float | None = None
    weighted_mean: float | None = None
    worst: int | None = None
    tree: Tree | None = field(default=None, repr=False)
    ranking: "tuple[Optimum, ...]" = field(default=(), repr=False)

    def to_json(self) -> dict[str, object]:
        keys = ("opener", "total", "mean", "weighted_mean", "worst", "limit", "proved", "nodes")
        fields = {key: getattr(self, key) for key in keys}
        if self.ranking:
            fields["ranking"] = [each.to_json() for each in self.ranking]
        return fields


@dataclass(frozen=True)
class SearchStatus:
    """How far a search is: in openers, or with a fixed opener in secrets."""

    done: int
    total: int
    nodes: int
    limit: int
    best_opener: str | None
    best_mean: float | None
    seconds_left: float | None


class SearchInterrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `best` is the best strategy found by then, and is not proved."""

    def __init__(self, best: Optimum) -> None:
        super().__init__(best)
        self.best = best
