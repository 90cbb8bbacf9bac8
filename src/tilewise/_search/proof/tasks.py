"""The units of work that threads and machines share, and that checkpoints keep."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from tilewise._search.cache import Cache
from tilewise._search.problem import NO_STRATEGY, Problem
from tilewise._search.searcher import Halted, Plan, Searcher

FIRST_NODES, GROWTH, HAZARD_NODES = 1_000, 6, 250_000
SCOUT_MEMORY = 32 << 20  # Fixed, so that no result depends on the size of the shared cache.


class Budget(NamedTuple):
    """When a scout gives up. A beam that is bound to fail can take far longer than a proof."""

    width: int
    candidates: int
    patience: int = 1

    def nodes_for(self, candidates: int) -> int:
        """Return several times what a beam needs on so many candidates, if it succeeds."""
        return 4 * self.patience * self.width * (candidates + 8 * self.width)


class Task(NamedTuple):
    """Search an opener, or only the group with these marks, for a cost under `beta`."""

    opener: str
    marks: str | None
    beta: int
    hardest: tuple[tuple[int, int], ...] = ()  # The groups to try first: a secret, and the size.
    budget: Budget | None = None
    needs_plan: bool = True
    bound_only: bool = False  # A quick lower bound will do. A batch has only such tasks, or none.

    @property
    def name(self) -> str:
        return self.opener if self.marks is None else f"{self.opener}={self.marks}"


class Finding(NamedTuple):
    """A task's least cost and a plan that has it, or with no plan a lower bound."""

    cost: int
    plan: Plan | None

    def settles(self, task: Task) -> bool:
        enough = task.bound_only or not task.needs_plan
        return self.plan is not None or self.cost >= task.beta or enough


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
        if tasks and tasks[0].bound_only:
            bounds = self.searcher.bounds([t.opener for t in tasks], max(t.beta for t in tasks))
            found = {t.name: Finding(bound, None) for t, bound in zip(tasks, bounds, strict=True)}
            return Batch(found, self.searcher.nodes - nodes)
        if len(tasks) > 1 and all(t.marks is None and t.beta < NO_STRATEGY for t in tasks):
            self.searcher.foresee([t.opener for t in tasks], max(t.beta for t in tasks))
        findings, own_nodes = {}, 0
        for task in tasks:
            if task.budget is None:
                findings[task.name] = self._prove(task)
            else:
                # A cache of its own, so that how far the budget goes depends on the task alone.
                searcher = Searcher(self.problem, Cache(SCOUT_MEMORY))
                findings[task.name] = self._attempt(searcher, task)
                own_nodes += searcher.nodes
        return Batch(findings, self.searcher.nodes - nodes + own_nodes)

    def _prove(self, task: Task) -> Finding:
        if task.hardest and self._is_shown_to_lose(task):
            return Finding(NO_STRATEGY, None)
        return _find(self.searcher, task._replace(hardest=()))

    def _is_shown_to_lose(self, task: Task) -> bool:
        """Look for a group with no strategy, in rounds of growing effort: one is often quick.

        With a cost to beat, the search has other ways to refute an opener, so this stops early.
        """
        undecided, most_nodes = dict(task.hardest), HAZARD_NODES
        if task.beta >= NO_STRATEGY:
            groups = self.problem.dictionary.split(task.opener, self.problem.secrets).values()
            others = [ids for ids in groups if len(ids) > 1 and undecided.keys().isdisjoint(ids)]
            undecided |= {ids[0]: len(ids) for ids in sorted(others, key=len)}
            most_nodes = NO_STRATEGY
        nodes = FIRST_NODES
        while undecided and nodes <= most_nodes:
            for secret, size in list(undecided.items()):
                # With no quick way, every guess must be refuted, which a small group does soonest.
                share = 1 if nodes <= HAZARD_NODES else (min(undecided.values()) / size) ** 2
                match self._can_finish(task.opener, secret, int(share * nodes)):
                    case True:
                        del undecided[secret]
                    case False:
                        return True
            nodes *= GROWTH
        return False

    def _can_finish(self, opener: str, secret: int, nodes: int) -> bool | None:
        """Return None if so many nodes do not tell."""
        self.searcher.allow(nodes)
        try:
            return self.searcher.can_finish(opener, secret)
        except Halted:
            if self.problem.stopped:
                raise
            return None
        finally:
            self.searcher.allow(NO_STRATEGY)

    def _attempt(self, searcher: Searcher, task: Task) -> Finding:
        try:
            return _find(searcher, task._replace(beta=NO_STRATEGY))
        except Halted:
            if self.problem.stopped:
                raise
            return Finding(NO_STRATEGY, None)


def _find(searcher: Searcher, task: Task) -> Finding:
    for secret, size in task.hardest:
        if task.budget:
            searcher.allow(task.budget.nodes_for(size))
        if searcher.bound([task.opener], secret, NO_STRATEGY) >= NO_STRATEGY:
            return Finding(NO_STRATEGY, None)
    if task.budget:
        searcher.allow(task.budget.nodes_for(task.budget.candidates))
    if task.marks is not None:
        return Finding(*searcher.plan(task.opener, task.marks))
    cost = searcher.cost(task.opener, task.beta)
    planned = task.needs_plan and cost < task.beta
    return Finding(cost, searcher.plan(task.opener)[1] if planned else None)
