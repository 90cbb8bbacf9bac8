"""Those who do the tasks: threads here, or in `cluster` other machines."""

import threading
from queue import Empty, SimpleQueue
from typing import Protocol

from tilewise._search.proof.tasks import Batch, Solver, Task


class Crew(Protocol):
    @property
    def size(self) -> int:
        """How many batches to have under way."""

    def submit(self, tasks: list[Task]) -> None: ...

    def collect(self, seconds: float) -> Batch | None:
        """Return a finished batch, or None if there is none within `seconds`."""

    def dismiss(self) -> None:
        """Abandon whatever is under way."""


class Threads:
    def __init__(self, solver: Solver, size: int) -> None:
        self.size = size
        self._solver = solver
        self._threads: list[threading.Thread] = []
        self._waiting: SimpleQueue[list[Task] | None] = SimpleQueue()
        self._finished: SimpleQueue[Batch | Exception] = SimpleQueue()

    def submit(self, tasks: list[Task]) -> None:
        self._waiting.put(tasks)
        if len(self._threads) < self.size:
            thread = threading.Thread(target=self._work, daemon=True)
            thread.start()
            self._threads.append(thread)

    def collect(self, seconds: float) -> Batch | None:
        try:
            result = self._finished.get(timeout=seconds)
        except Empty:
            return None
        if isinstance(result, Exception):
            raise result
        return result

    def dismiss(self) -> None:
        self._solver.problem.stopped = True
        for _ in self._threads:
            self._waiting.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while (tasks := self._waiting.get()) is not None:
            try:
                self._finished.put(self._solver.run(tasks))
            except Exception as error:
                self._finished.put(error)
