"""Running one stage of a search: handing out its tasks, keeping their findings, and reporting."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from tilewise._search.cache import Cache
from tilewise._search.problem import Problem
from tilewise._search.proof.agenda import Agenda
from tilewise._search.proof.crew import Crew, Threads
from tilewise._search.proof.results import SearchStatus, Stage
from tilewise._search.proof.tasks import Finding, Solver, Task
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import check_wanted

if TYPE_CHECKING:
    from tilewise._search.proof.checkpoint import Checkpoint

POLL_SECONDS = 0.1


class Director:
    def __init__(self, threads: int, memory: int, scheduler: str | None = None) -> None:
        self._threads, self.memory, self._scheduler = threads, memory, scheduler
        self.checkpoint: Checkpoint | None = None
        self.cache: Cache | None = None  # That of the last stage.
        self.nodes = 0
        self._watcher: tuple[Callable[[SearchStatus], None], Callable[[], SearchStatus]] | None = (
            None
        )
        self._due = 0.0
        self.begin("searching")

    @property
    def failure(self) -> TilewiseError | None:
        """Why the checkpoint is out of date, if it is."""
        return self.checkpoint.failure if self.checkpoint else None

    def watch(
        self, progress: Callable[[SearchStatus], None] | None, standing: Callable[[], SearchStatus]
    ) -> None:
        """Report to `progress`. `standing` gives the limit and the best strategy so far."""
        self._watcher = (progress, standing) if progress else None

    def unattended(self) -> "Director":
        """Return one that goes on in the calling thread alone, with no reports or checkpoint."""
        director = Director(1, self.memory)
        director.nodes = self.nodes
        return director

    def begin(self, stage: Stage) -> None:
        self._stage, self._pace = stage, _Pace()

    def report(self, done: int, total: int) -> None:
        if self._watcher:
            progress, standing = self._watcher
            status = replace(
                standing(),
                done=done,
                total=total,
                nodes=self.nodes,
                seconds_left=self._pace.seconds_left(done, total),
                stage=self._stage,
                warning=str(self.failure) if self.failure else None,
            )
            progress(status)

    def run(self, stage: Stage, name: str, problem: Problem, agenda: Agenda) -> None:
        """Work through the agenda. The checkpoint keeps the findings under `name`."""
        self.begin(stage)
        self.cache = None
        crew = self._hire(problem, agenda)
        try:
            known = self.checkpoint.findings.setdefault(name, {}) if self.checkpoint else {}
            self._direct(agenda, crew, known)
        finally:
            crew.dismiss()
            if self.checkpoint and self.checkpoint.changed:
                self.checkpoint.save()

    def _hire(self, problem: Problem, agenda: Agenda) -> Crew:
        if self._scheduler is not None:
            from tilewise._search.proof.cluster import Cluster

            return Cluster(self._scheduler, problem, self.memory)

        def meanwhile() -> bool:
            if time.monotonic() >= self._due:
                self._attend(agenda)
            return True

        solver = Solver(problem, self.memory)
        self.cache = solver.cache
        return Threads(solver, self._threads, meanwhile)

    def _direct(self, agenda: Agenda, crew: Crew, known: dict[str, Finding]) -> None:
        under_way = 0
        self._due = time.monotonic() + POLL_SECONDS
        while agenda.done < agenda.total:
            while under_way < crew.size and (tasks := agenda.next_tasks()):
                if tasks := [task for task in tasks if not _recall(agenda, known, task)]:
                    crew.submit(tasks)
                    under_way += 1
            if under_way and agenda.done < agenda.total and (batch := crew.collect(POLL_SECONDS)):
                under_way -= 1
                self.nodes += batch.nodes
                if self.checkpoint:
                    known.update(batch.findings)
                    self.checkpoint.changed = True
                for name, finding in batch.findings.items():
                    agenda.record(name, finding)
            check_wanted()
            self._attend(agenda)

    def _attend(self, agenda: Agenda) -> None:
        self._due = math.inf  # The caller's `progress` may run a kernel, which would call back.
        if self.checkpoint:
            self.checkpoint.save_if_due()
        self.report(agenda.done, agenda.total)
        self._due = time.monotonic() + POLL_SECONDS


def _recall(agenda: Agenda, known: dict[str, Finding], task: Task) -> bool:
    """Settle the task from an earlier run's finding, if that says enough."""
    finding = known.get(task.name)
    if finding is None or not finding.settles(task):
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
