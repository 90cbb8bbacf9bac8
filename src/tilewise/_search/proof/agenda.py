"""Which tasks a search needs, given what has been found so far."""

from bisect import insort
from collections import deque
from typing import NamedTuple, Protocol

from tilewise._game.position import Position
from tilewise._rules import is_win
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.proof.tasks import Finding, Task
from tilewise._search.searcher import Plan

# Large enough to hide the cost of handing out work, small enough to share a new bound soon.
LARGEST_BATCH = 128


class Contender(NamedTuple):
    """A whole strategy. Of equally costly ones, a possible winner is first, then the alphabet."""

    cost: int
    cannot_win: bool
    opener: str
    plan: Plan


class Agenda(Protocol):
    done: int
    total: int

    @property
    def leaders(self) -> list[Contender]: ...

    def next_tasks(self) -> list[Task]:
        """Hand out the next batch, or an empty one if none is left."""

    def record(self, name: str, finding: Finding) -> None: ...

    @property
    def settled(self) -> bool:
        """Whether the answer is known, even if some tasks are still running."""


class OpenerAgenda:
    """Find the `top` best openers. Each has only to be compared with the last of the leaders."""

    def __init__(self, position: Position, openers: list[tuple[int, str]], top: int) -> None:
        """`openers` are (lower bound, word) pairs, the most promising first."""
        self._candidates = set(position.candidates)
        self._waiting = deque(openers)
        self._top = top
        self._handed_out = 0
        self.done, self.total = 0, len(openers)
        self.leaders: list[Contender] = []

    def next_tasks(self) -> list[Task]:
        size = min(1 + self._handed_out // 32, 1 + len(self._waiting) // 32, LARGEST_BATCH)
        tasks: list[Task] = []
        while self._waiting and len(tasks) < size:
            bound, opener = self._waiting.popleft()
            if bound < (beta := self._beta(opener)):
                tasks.append(Task(opener, None, beta))
            else:
                self.done += 1
        self._handed_out += len(tasks)
        return tasks

    def record(self, name: str, finding: Finding) -> None:
        self.done += 1
        if finding.plan is not None:
            cannot_win = name not in self._candidates
            insort(self.leaders, Contender(finding.cost, cannot_win, name, finding.plan))
            del self.leaders[self._top :]

    @property
    def settled(self) -> bool:
        return self.done == self.total

    def _beta(self, opener: str) -> int:
        if len(self.leaders) < self._top:
            return NO_STRATEGY
        last = self.leaders[-1]
        wins_ties = (opener not in self._candidates, opener) < (last.cannot_win, last.opener)
        return last.cost + wins_ties


class GroupAgenda:
    """Solve each group of a fixed opener, the largest first."""

    def __init__(self, position: Position, opener: str) -> None:
        groups = position.dictionary.split(opener, position.boards[0].ids)
        self._sizes = {
            Task(opener, marks, NO_STRATEGY): len(groups[marks])
            for marks in sorted(groups, key=lambda marks: -len(groups[marks]))
            if not is_win(marks)
        }
        self._tasks = {task.name: task for task in self._sizes}
        self._waiting = deque(self._sizes)
        first_turn = position.boards[0].weight
        self._so_far = Contender(first_turn, len(groups) == len(self._sizes), opener, [])
        self._failed = False
        self.done, self.total = 0, sum(self._sizes.values())

    def next_tasks(self) -> list[Task]:
        tasks: list[Task] = []
        while self._waiting and sum(map(self._sizes.__getitem__, tasks)) < 40:
            tasks.append(self._waiting.popleft())
        return tasks

    def record(self, name: str, finding: Finding) -> None:
        self.done += self._sizes[self._tasks[name]]
        if finding.plan is None:
            self._failed = True
        else:
            self._so_far.plan.extend(finding.plan)
            self._so_far = self._so_far._replace(cost=self._so_far.cost + finding.cost)

    @property
    def settled(self) -> bool:
        return self._failed or self.done == self.total

    @property
    def leaders(self) -> list[Contender]:
        return [self._so_far] if self.settled and not self._failed else []
