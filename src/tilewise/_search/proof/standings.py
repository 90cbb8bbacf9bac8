"""The best strategies found so far, which each stage of a search tries to better."""

from bisect import insort
from dataclasses import replace
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._rules import is_win
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.proof.results import Optimum
from tilewise._search.proof.tasks import Finding, Task
from tilewise._search.searcher import Plan
from tilewise._trees.report import Outcome, summarise
from tilewise._trees.tree import Tree


class Contender(NamedTuple):
    """A whole strategy. Of equally costly ones, a possible winner is first, then the alphabet."""

    cost: int
    cannot_win: bool
    opener: str
    plan: Plan

    def outcomes(self, position: Position) -> dict[tuple[str, ...], Outcome]:
        """Return how each path of guesses ends."""
        lexicon = position.lexicon
        paths = [(self.opener, *map(lexicon.guesses.__getitem__, path)) for path in self.plan]
        if not self.cannot_win:
            paths.append((self.opener,))
        weights = {lexicon.secrets[id_]: lexicon.weights[id_] for id_ in position.boards[0].ids}
        return {path: Outcome(path[-1], len(path), weights[path[-1]]) for path in sorted(paths)}

    def fill_in(self, empty: Optimum, position: Position) -> Optimum:
        outcomes = self.outcomes(position)
        report = summarise(list(outcomes.values()), position.turns_left, Tree(outcomes))
        return replace(
            empty,
            opener=self.opener,
            total=report.total,
            mean=report.mean,
            weighted_mean=report.weighted_mean,
            worst=report.worst,
            tree=report.tree,
            lost=None if empty.lost is None else report.lost,
        )


def turns_needed(plan: Plan) -> int:
    return 1 + max(map(len, plan), default=0)


class OpenerStandings:
    """The best strategy with each of the `top` best openers."""

    def __init__(self, position: Position, top: int) -> None:
        self._candidates = set(position.candidates)
        self._top = top
        self.leaders: list[Contender] = []

    @property
    def is_full(self) -> bool:
        return len(self.leaders) == self._top

    def beta(self, opener: str) -> int:
        """Return the cost that the opener must be under to take a place, or to keep its own."""
        if not self.is_full:
            return NO_STRATEGY
        last = self.leaders[-1]
        wins_ties = (opener not in self._candidates, opener) <= (last.cannot_win, last.opener)
        return last.cost + wins_ties

    def enter(self, name: str, finding: Finding) -> None:
        if finding.plan is None:
            return
        if all(each.opener != name or finding.cost <= each.cost for each in self.leaders):
            leaders = [each for each in self.leaders if each.opener != name]
            insort(
                leaders, Contender(finding.cost, name not in self._candidates, name, finding.plan)
            )
            self.leaders = leaders[: self._top]


class GroupStandings:
    """The best strategy for each group of a fixed opener."""

    def __init__(self, position: Position, opener: str) -> None:
        groups = position.dictionary.split(opener, position.boards[0].ids)
        sizes = {Task(opener, m, NO_STRATEGY): len(groups[m]) for m in groups if not is_win(m)}
        self.tasks = sorted(sizes, key=lambda task: -sizes[task])
        self.sizes = {task.name: size for task, size in sizes.items()}
        self.best: dict[str, Finding] = {}  # By task name.
        self._start = Contender(
            position.boards[0].weight, len(groups) == len(self.sizes), opener, []
        )

    def enter(self, name: str, finding: Finding) -> None:
        if finding.plan is not None and finding.cost <= self.best.get(name, finding).cost:
            self.best[name] = finding

    def wins_all(self, task: Task, turns: int) -> bool:
        plan = self.best[task.name].plan if task.name in self.best else None
        return plan is not None and turns_needed(plan) <= turns

    @property
    def leaders(self) -> list[Contender]:
        if len(self.best) < len(self.sizes):
            return []
        cost = self._start.cost + sum(finding.cost for finding in self.best.values())
        plan = [path for finding in self.best.values() for path in finding.plan or ()]
        return [self._start._replace(cost=cost, plan=plan)]
