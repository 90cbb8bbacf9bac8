"""The units of work that threads and machines share, and that checkpoints keep."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._search.cache import Cache
from tilewise._search.problem import NO_STRATEGY, Problem
from tilewise._search.searcher import Plan, Searcher


class Task(NamedTuple):
    """Search an opener, or only the group with these marks, for a cost under `beta`."""

    opener: str
    marks: str | None
    beta: int
    hardest: tuple[int, ...] = ()  # A secret from each group to try first, as likeliest to fail.
    needs_plan: bool = True

    @property
    def name(self) -> str:
        return self.opener if self.marks is None else f"{self.opener}={self.marks}"


class Finding(NamedTuple):
    """A task's least cost and a plan that has it, or with no plan a lower bound."""

    cost: int
    plan: Plan | None

    def settles(self, task: Task) -> bool:
        return self.plan is not None or self.cost >= task.beta or not task.needs_plan


class Batch(NamedTuple):
    findings: dict[str, Finding]  # By task name.
    nodes: int


class Solver:
    """Does one problem's tasks, on any number of threads, with one cache."""

    def __init__(self, problem: Problem, memory: int) -> None:
        self.problem = problem
        self.cache = Cache(memory)
        self._local = threading.local()

    @property
    def searcher(self) -> Searcher:
        """The calling thread's searcher."""
        if not hasattr(self._local, "searcher"):
            self._local.searcher = Searcher(self.problem, self.cache)
        searcher: Searcher = self._local.searcher
        return searcher

    def run(self, tasks: Sequence[Task]) -> Batch:
        nodes = self.searcher.nodes
        findings = self._refute_together([task for task in tasks if task.marks is None])
        findings.update({t.name: self._find(t) for t in tasks if t.name not in findings})
        return Batch(findings, self.searcher.nodes - nodes)

    def _refute_together(self, tasks: list[Task]) -> dict[str, Finding]:
        if not tasks:
            return {}
        bounds = self.searcher.bounds([t.opener for t in tasks], [t.beta for t in tasks])
        return {
            task.name: Finding(bound, None)
            for task, bound in zip(tasks, bounds, strict=True)
            if bound >= task.beta
        }

    def _find(self, task: Task) -> Finding:
        if task.marks is not None:
            return Finding(*self.searcher.plan(task.opener, task.marks))
        for secret in task.hardest:
            if self.searcher.bound([task.opener], secret, NO_STRATEGY) >= NO_STRATEGY:
                return Finding(NO_STRATEGY, None)
        cost = self.searcher.cost(task.opener, task.beta)
        planned = task.needs_plan and cost < task.beta
        return Finding(cost, self.searcher.plan(task.opener)[1] if planned else None)
