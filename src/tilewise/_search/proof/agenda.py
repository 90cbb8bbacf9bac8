"""Which tasks a stage of a search needs, given what has been found so far."""

from collections import Counter, deque
from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Protocol

from tilewise._search.problem import NO_STRATEGY
from tilewise._search.proof.hazards import Hazards
from tilewise._search.proof.standings import GroupStandings, OpenerStandings
from tilewise._search.proof.tasks import Budget, Finding, Task

BOUNDED_TOGETHER = 768  # Openers: enough to sort their groups into passes of like ones,
SEARCHED_TOGETHER = 48  # and few enough to share a new cost to beat soon.
TRIED_FIRST = 2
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
        openers: list[str],
        hazards: Hazards | None = None,
        budget: Budget | None = None,
    ) -> None:
        self._standings, self._hazards, self._budget = standings, hazards, budget
        self._waiting = deque(dict.fromkeys(openers))
        self.done, self.total = 0, len(self._waiting)

    def next_tasks(self) -> list[Task]:
        if not self._waiting:
            return []
        opener = self._waiting.popleft()
        hardest = self._hazards.hardest(opener) if self._hazards else ()
        return [Task(opener, None, self._standings.beta(opener), hardest, self._budget)]

    def record(self, name: str, finding: Finding) -> None:
        self.done += 1
        self._standings.enter(name, finding)


class ProofAgenda:
    """Try a few openers for a cost to beat, bound the rest quickly, and try those that survive.

    Like openers are bounded together, which is quickest. The survivors go by their new bounds.
    """

    def __init__(
        self, standings: OpenerStandings, bounds: dict[str, int], hazards: Hazards | None
    ) -> None:
        """`bounds` has a lower bound for each opener, with the most promising first.

        With `hazards`, most openers have no strategy, and they go one by one to show that.
        """
        self._hazards = hazards
        self._standings, self._bounds = standings, bounds
        self._unbounded = deque(bounds)
        self._is_sorted = False
        self._being_bounded: set[str] = set()
        self._survivors: list[tuple[int, str]] = []  # A heap.
        self._searched = 0
        self.done, self.total = 0, len(bounds)

    def next_tasks(self) -> list[Task]:
        while self._unbounded:
            if self._hazards or self._searched < TRIED_FIRST or not self._standings.is_full:
                self._searched += 1
                tasks = self._tasks([self._unbounded.popleft()])
            else:
                tasks = self._tasks(self._alike(), bound_only=True)
                self._being_bounded.update(task.name for task in tasks)
            if tasks:
                return tasks
        while self._survivors:
            size = min(1 + self._searched // 4, 8 + len(self._survivors) // 8, SEARCHED_TOGETHER)
            size = min(size, len(self._survivors))
            self._searched += size
            if tasks := self._tasks([heappop(self._survivors)[1] for _ in range(size)]):
                return tasks
        return []

    def record(self, name: str, finding: Finding) -> None:
        was_bounded = name in self._being_bounded and finding.plan is None
        self._being_bounded.discard(name)
        if was_bounded and finding.cost < self._standings.beta(name):
            self._bounds[name] = max(self._bounds[name], finding.cost)
            heappush(self._survivors, (self._bounds[name], name))
        else:
            self.done += 1
            self._standings.enter(name, finding)

    def _alike(self) -> list[str]:
        """Take the next openers, in an order that keeps those with the same letters together."""
        if not self._is_sorted:
            common = Counter("".join(self._unbounded)).most_common()
            bits = {letter: 1 << rank for rank, (letter, _) in enumerate(reversed(common))}
            order = sorted(self._unbounded, key=lambda word: -sum(map(bits.__getitem__, {*word})))
            self._unbounded, self._is_sorted = deque(order), True
        size = min(BOUNDED_TOGETHER, len(self._unbounded))
        return [self._unbounded.popleft() for _ in range(size)]

    def _tasks(self, openers: list[str], bound_only: bool = False) -> list[Task]:
        """Make a task of each opener that might still take a place. The others are done."""
        hardest = self._hazards.hardest if self._hazards else lambda _: ()
        tasks = [
            Task(opener, None, beta, hardest(opener), bound_only=bound_only)
            for opener in openers
            if self._bounds[opener] < (beta := self._standings.beta(opener))
        ]
        self.done += len(openers) - len(tasks)
        return tasks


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
