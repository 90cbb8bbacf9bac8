"""Those who do the tasks: threads here, or in `cluster` other machines."""

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Protocol

from tilewise._search.proof.tasks import Batch, Solver, Task
from tilewise._util.parallel import start_thread, useful_threads, while_wanted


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
    """As many threads as the system can spare, up to `size`.

    With none, or if one is enough, the caller does the work in `collect`, and keeps up with its
    other duties through `meanwhile`, which returns True.
    """

    def __init__(self, solver: Solver, size: int, meanwhile: Callable[[], bool]) -> None:
        self.size = useful_threads(size)
        self._solver, self._meanwhile = solver, meanwhile
        self._vacancies = self.size if self.size > 1 else 0
        self._threads: list[threading.Thread] = []
        self._waiting: SimpleQueue[list[Task] | None] = SimpleQueue()
        self._finished: SimpleQueue[Batch | BaseException] = SimpleQueue()

    def submit(self, tasks: list[Task]) -> None:
        self._waiting.put(tasks)
        if self._vacancies:
            self._vacancies -= 1
            if thread := start_thread(self._work):
                self._threads.append(thread)

    def collect(self, seconds: float) -> Batch | None:
        if not any(thread.is_alive() for thread in self._threads) and self._finished.empty():
            self.size = 1
            with while_wanted(self._meanwhile):
                return self._solver.run(self._waiting.get() or [])
        try:
            result = self._finished.get(timeout=seconds)
        except Empty:
            return None
        if isinstance(result, BaseException):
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
            except MemoryError:  # Retire, and leave the tasks and the memory to the others.
                self._waiting.put(tasks)
                return
            except BaseException as error:
                self._finished.put(error)
