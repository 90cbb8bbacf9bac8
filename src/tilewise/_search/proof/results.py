"""What a search reports, while it runs and when it ends."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.results import Json, Result

Objective = Literal["guesses", "wins"]
Stage = Literal["scouting", "searching", "certifying"]


@dataclass(frozen=True, repr=False)
class Optimum(Result):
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
    tree: Annotated[Tree | None, Json.NEVER] = None
    ranking: Annotated[tuple["Optimum", ...], Json.IF_SET] = ()
    lost: Annotated[tuple[str, ...] | None, Json.IF_SET] = None  # Set by the objective "wins".

    def __repr__(self) -> str:
        parts = [f"no strategy within {self.limit}"]
        if self.total is not None:
            parts = [f"{self.opener}, total {self.total}, mean {self.mean:.4f}, worst {self.worst}"]
        if self.lost:
            parts.append(f"{len(self.lost):,} lost")
        return f"<Optimum: {', '.join(parts)}, {'proved' if self.proved else 'not proved'}>"


@dataclass(frozen=True)
class SearchStatus:
    """How far a stage is: in openers, or with a fixed opener in secrets."""

    done: int
    total: int
    nodes: int
    limit: int
    best_opener: str | None
    best_mean: float | None
    seconds_left: float | None
    stage: Stage = "searching"
    best_lost: int = 0
    warning: str | None = None  # Why the checkpoint cannot be saved just now.


class SearchInterrupted(KeyboardInterrupt):
    """Ctrl-C ended a search. `best` is the best strategy found by then."""

    def __init__(self, best: Optimum) -> None:
        super().__init__(best)
        self.best = best


class UnsavedWork(TilewiseError):
    """The search ended with `best`, but its checkpoint or certificate was not written."""

    def __init__(self, message: str, best: Optimum) -> None:
        super().__init__(message)
        self.best = best

    def __reduce__(self) -> tuple[object, ...]:
        return UnsavedWork, (str(self), self.best)
