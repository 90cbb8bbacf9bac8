"""Running a search from start to end: handing out tasks, and reporting on them."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.proof.agenda import Agenda, Contender, GroupAgenda, OpenerAgenda
from tilewise._search.proof.crew import Crew, Threads
from tilewise._search.proof.results import Optimum, SearchInterrupted, SearchStatus
from tilewise._search.proof.tasks import Finding, Solver, Task
from tilewise._search.searcher import Halted
from tilewise._trees.report import Outcome, summarise
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError, require_range
from tilewise._util.files import FilePath

if TYPE_CHECKING:
    from tilewise._search.proof.checkpoint import Checkpoint

LEAST_MEMORY = 1 << 16
MAX_BEAM = 100_000
POLL_SECONDS = 0.1
RESCUE_SECONDS = 0.6
SAFE_BEAM = 8  # A narrower beam that finds nothing is widened: hard mode is full of traps.


def optimal(
    game: Game,
    *,
    opener: str | None = None,
    top: int | None = None,
    beam: int | None = None,
    worst_case: bool = False,
    memory: int = 1 << 30,
    checkpoint: FilePath | None = None,
    scheduler: str | None = None,
    progress: Callable[[SearchStatus], None] | None = None,
    certificate: FilePath | None = None,
) -> Optimum:
    """Search afresh for the strategy with the least weighted total within the game's limit.

    `top` ranks that many openers. `beam` tries only that many guesses in each position, which
    is quick and proves nothing. `worst_case` replaces the limit by the least that has a strategy.
    `memory` bounds the cache, in bytes. Ctrl-C raises SearchInterrupted, with the best so far.
    """
    position = position_of(game)
    position.rules.require_plain("optimal")
    position.require_open()
    require_range("top", 1 if top is None else top, 1)
    require_range("beam", 1 if beam is None else beam, 1, MAX_BEAM)
    require_range("memory in bytes", memory, LEAST_MEMORY)
    if opener is not None:
        opener = position.playable(opener)
    if certificate is not None:
        from tilewise._search.certify import certify, require_certifiable

        require_certifiable(
            position, certificate, beam=beam, worst_case=worst_case, objective="guesses"
        )

    campaign = _Campaign(position, opener, top, beam, memory, scheduler, progress)
    if checkpoint is not None:
        from tilewise._search.proof.checkpoint import Checkpoint

        campaign.checkpoint = Checkpoint(checkpoint, position, opener, beam, worst_case)
        campaign.findings = campaign.checkpoint.findings
    try:
        if not worst_case:
            campaign.run()
        else:
            campaign.run_at_least_limit()
        if certificate is not None:
            tree = campaign.result(proved=True).tree
            certify(position, tree, opener, campaign.cache or Cache(memory)).write(certificate)
    except KeyboardInterrupt:
        campaign.rescue()
        raise SearchInterrupted(campaign.result(proved=False)) from None
    except MemoryError:
        raise TilewiseError("the search ran out of memory; allow its cache less") from None
    return campaign.result(proved=beam is None)


@dataclass
class _Campaign:
    position: Position
    opener: str | None
    top: int | None
    beam: int | None
    memory: int
    scheduler: str | None = None
    progress: Callable[[SearchStatus], None] | None = None
    checkpoint: "Checkpoint | None" = None
    findings: dict[str, dict[str, Finding]] = field(default_factory=dict)
    agenda: Agenda | None = None
    deadline: float | None = None
    nodes: int = 0
    cache: Cache | None = None

    def run_at_least_limit(self) -> None:
        """Raise the limit until there is a strategy, as there is with a turn for each word."""
        limit = len(self.position.clues)
        while not self._leaders:
            limit += 1
            self.position = self.position.within(limit)
            self.run()

    def run(self) -> None:
        """Work until the answer is known. Raises Halted at the deadline."""
        assert self.position.turns_left is not None
        if self.position.turns_left < 1:
            return
        width = self.beam or 0
        self._search(width)
        while 0 < width < SAFE_BEAM and not self._leaders:
            width *= 2
            self._search(width)

    def _search(self, width: int) -> None:
        solver = Solver(pose(self.position, width=width), self.memory)
        self.cache = solver.cache
        if self.deadline is not None:
            seconds = self.deadline - time.monotonic()
            alarm = threading.Timer(seconds, setattr, (solver.problem, "stopped", True))
            alarm.daemon = True
            alarm.start()
        crew = self._hire(solver)
        try:
            self.agenda = self._plan(solver, width)
            name = str(self.position.limit) + (
                f" beam {width}" if width != (self.beam or 0) else ""
            )
            self._direct(self.agenda, crew, self.findings.setdefault(name, {}))
        finally:
            crew.dismiss()
            if self.checkpoint:
                self.checkpoint.save()

    def rescue(self) -> None:
        """After an early Ctrl-C, spend a moment on a greedy strategy, to have one to report."""
        if not self._leaders:
            exact = {limit: dict(found) for limit, found in self.findings.items() if self.opener}
            greedy = _Campaign(self.position, self.opener, None, 1, self.memory, findings=exact)
            greedy.deadline = time.monotonic() + RESCUE_SECONDS
            with contextlib.suppress(Halted, KeyboardInterrupt):
                greedy.run()
            self.agenda = greedy.agenda

    def result(self, proved: bool) -> Optimum:
        assert self.position.limit is not None
        empty = Optimum(self.position.limit, proved, self.nodes)
        ranking = tuple(self._with_figures(empty, leader) for leader in self._leaders)
        return replace(ranking[0], ranking=ranking if self.top else ()) if ranking else empty

    @property
    def _leaders(self) -> list[Contender]:
        return self.agenda.leaders if self.agenda else []

    def _hire(self, solver: Solver) -> Crew:
        if self.scheduler is None:
            return Threads(solver, self.position.threads)
        from tilewise._search.proof.cluster import Cluster

        return Cluster(self.scheduler, solver.problem, self.memory)

    def _plan(self, solver: Solver, width: int) -> Agenda:
        if self.opener is not None:
            return GroupAgenda(self.position, self.opener)
        words, top = self.position.lexicon.guesses, self.top or 1
        if width:
            shortlist = solver.searcher.shortlist(max(width, top))
            return OpenerAgenda(self.position, [(0, words[guess]) for *_, guess in shortlist], top)
        openers = solver.searcher.openers()
        return OpenerAgenda(
            self.position, [(bound, words[guess]) for bound, _, guess in openers], top
        )

    def _direct(self, agenda: Agenda, crew: Crew, known: dict[str, Finding]) -> None:
        pace = _Pace()
        under_way = 0
        while not agenda.settled:
            while under_way < crew.size and (tasks := agenda.next_tasks()):
                if tasks := [task for task in tasks if not _recall(agenda, known, task)]:
                    crew.submit(tasks)
                    under_way += 1
            if under_way and not agenda.settled and (batch := crew.collect(POLL_SECONDS)):
                under_way -= 1
                self.nodes += batch.nodes
                known.update(batch.findings)
                if self.checkpoint:
                    self.checkpoint.changed = True
                for name, finding in batch.findings.items():
                    agenda.record(name, finding)
            if self.checkpoint:
                self.checkpoint.save_if_due()
            if self.progress:
                self.progress(self._status(agenda, pace.seconds_left(agenda.done, agenda.total)))

    def _status(self, agenda: Agenda, seconds_left: float | None) -> SearchStatus:
        assert self.position.limit is not None
        best = agenda.leaders[0] if agenda.leaders else None
        return SearchStatus(
            done=agenda.done,
            total=agenda.total,
            nodes=self.nodes,
            limit=self.position.limit,
            best_opener=best.opener if best else None,
            best_mean=best.cost / self.position.boards[0].weight if best else None,
            seconds_left=seconds_left,
        )

    def _with_figures(self, empty: Optimum, strategy: Contender) -> Optimum:
        lexicon = self.position.lexicon
        paths = [
            (strategy.opener, *map(lexicon.guesses.__getitem__, path)) for path in strategy.plan
        ]
        if not strategy.cannot_win:
            paths.append((strategy.opener,))
        weights = {
            lexicon.secrets[id_]: lexicon.weights[id_] for id_ in self.position.boards[0].ids
        }
        outcomes = [Outcome(path[-1], len(path), weights[path[-1]]) for path in paths]
        report = summarise(outcomes, self.position.turns_left, Tree(sorted(paths)))
        return replace(
            empty,
            opener=strategy.opener,
            total=report.total,
            mean=report.mean,
            weighted_mean=report.weighted_mean,
            worst=report.worst,
            tree=report.tree,
        )


def _recall(agenda: Agenda, known: dict[str, Finding], task: Task) -> bool:
    """Settle the task from an earlier run's finding, if that says enough."""
    finding = known.get(task.name)
    if finding is None or (finding.plan is None and finding.cost < task.beta):
        return False
    agenda.record(task.name, finding)
    return True


class _Pace:
    """Time left at the recent pace: the first tasks are much the slowest."""

    WINDOW_SECONDS = 20

    def __init__(self) -> None:
        self._samples: deque[tuple[float, int]] = deque()

    def seconds_left(self, done: int, total: int) -> float | None:
        now = time.monotonic()
        if not self._samples or done > self._samples[-1][1]:
            self._samples.append((now, done))
        while len(self._samples) > 2 and self._samples[1][0] < now - self.WINDOW_SECONDS:
            self._samples.popleft()
        then, done_then = self._samples[0]
        return (now - then) * (total - done) / (done - done_then) if done > done_then else None
