"""Which tasks a stage of a search needs, given what has been found so far."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from tilewise._search.problem import NO_STRATEGY
from tilewise._search.proof.hazards import Hazards
from tilewise._search.proof.standings import GroupStandings, OpenerStandings
from tilewise._search.proof.tasks import Budget, Finding, Task

# Large enough to fill a pass of `Searcher.bounds`, small enough to share a new bound soon.
LARGEST_BATCH = 128
SKETCHES_IN_BATCH = 8
SECRETS_IN_BATCH = 40


class Agenda(Protocol):
    """The stage is over once `done` reaches `total`, even if some tasks are still running."""

    done: int
    total: int

    def next_tasks(self) -> list[Task]:
        """Hand out the next batch, or an empty one if none is left."""

    def record(self, name: str, finding: Finding) -> None: ...


class OpenerAgenda:
    """Try these openers in order. Each has only to be compared with the last of the leaders."""

    def __init__(
        self,
        standings: OpenerStandings,
        bounds: dict[str, int],
        hazards: Hazards | None = None,
        budget: Budget | None = None,
    ) -> None:
        """`bounds` has a lower bound for each opener. With `hazards`, they go one by one."""
        self._standings, self._hazards, self._budget = standings, hazards, budget
        self._waiting = deque(bounds.items())
        self._handed_out = 0
        self.done, self.total = 0, len(bounds)

    def next_tasks(self) -> list[Task]:
        largest = 1 if self._hazards else LARGEST_BATCH
        size = min(1 + self._handed_out // 32, 1 + len(self._waiting) // 32, largest)
        tasks: list[Task] = []
        while self._waiting and len(tasks) < size:
            opener, bound = self._waiting.popleft()
            if bound < (beta := self._standings.beta(opener)):
                hardest = self._hazards.hardest(opener) if self._hazards else ()
                tasks.append(Task(opener, None, beta, hardest, self._budget))
            else:
                self.done += 1
        self._handed_out += len(tasks)
        return tasks

    def record(self, name: str, finding: Finding) -> None:
        self.done += 1
        self._standings.enter(name, finding)


class SketchAgenda:
    """Find each opener's cost, and keep no strategy."""

    def __init__(self, openers: list[str]) -> None:
        self._waiting = deque(openers)
        self.costs: dict[str, int] = {}
        self.done, self.total = 0, len(openers)

    def next_tasks(self) -> list[Task]:
        size = min(SKETCHES_IN_BATCH, len(self._waiting))
        openers = [self._waiting.popleft() for _ in range(size)]
        return [Task(opener, None, NO_STRATEGY, needs_plan=False) for opener in openers]

    def record(self, name: str, finding: Finding) -> None:
        self.done += 1
        self.costs[name] = finding.cost


class GroupAgenda:
    """Solve these groups of a fixed opener in order: all, or until one is left with no strategy."""

    def __init__(self, standings: GroupStandings, tasks: Iterable[Task], gives_up: bool) -> None:
        self._standings, self._gives_up = standings, gives_up
        self._waiting = deque(tasks)
        self._sizes = {task.name: standings.sizes[task.name] for task in self._waiting}
        self.done, self.total = 0, sum(self._sizes.values())

    def next_tasks(self) -> list[Task]:
        tasks: list[Task] = []
        while self._waiting and sum(self._sizes[task.name] for task in tasks) < SECRETS_IN_BATCH:
            tasks.append(self._waiting.popleft())
        return tasks

    def record(self, name: str, finding: Finding) -> None:
        self._standings.enter(name, finding)
        hopeless = self._gives_up and name not in self._standings.best
        self.done = self.total if hopeless else min(self.total, self.done + self._sizes[name])
        if hopeless:
            self._waiting.clear()
