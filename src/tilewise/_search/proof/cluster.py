"""Doing the tasks on a Dask cluster. Dask itself gives a lost worker's tasks to another."""

import contextlib
import threading
import time
import uuid
from queue import Empty, SimpleQueue
from typing import Any

from tilewise._search.problem import Problem
from tilewise._search.proof.tasks import Batch, Solver, Task
from tilewise._util.errors import TilewiseError

CONNECT_SECONDS = 10
MOST_SEARCHES = 2

# On a worker: the solver of each search under way, so that its threads share a cache.
_solvers: dict[str, Solver] = {}
_solvers_lock = threading.Lock()


class Cluster:
    def __init__(self, address: str, problem: Problem, memory: int) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise TilewiseError(
                "a scheduler needs Dask: install tilewise with its extra, as in "
                "pip install '.[cluster]'"
            ) from None
        connect: Any = Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise TilewiseError(f"no Dask scheduler answers at {address!r}: {error}") from None
        self._address, self._memory = address, memory
        self._search = uuid.uuid4().hex
        # A task rather than scattered data, so that it outlives the workers that hold it.
        self._problem = self._client.submit(_unchanged, problem, pure=False)
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._futures: set[Any] = set()
        self._size, self._counted_at = 1, float("-inf")

    @property
    def size(self) -> int:
        """Two batches a thread, so that none idles. Workers may come and go."""
        if time.monotonic() > self._counted_at + 2:
            self._counted_at = time.monotonic()
            if self._client.status != "running":
                raise TilewiseError(f"lost the Dask scheduler at {self._address!r}")
            with contextlib.suppress(OSError):
                self._size = max(1, 2 * sum(self._client.nthreads().values()))
        return self._size

    def submit(self, tasks: list[Task]) -> None:
        future = self._client.submit(
            _run, self._search, self._problem, self._memory, tasks, pure=False
        )
        self._futures.add(future)
        future.add_done_callback(self._finished.put)

    def collect(self, seconds: float) -> Batch | None:
        try:
            future = self._finished.get(timeout=seconds)
        except Empty:
            return None
        try:
            batch: Batch = future.result(timeout=seconds + 1)
        except TimeoutError:  # Its worker died with the result; another is redoing it.
            self._finished.put(future)
            return None
        except Exception as error:
            raise TilewiseError(
                f"the cluster at {self._address!r} failed: {error!r}; "
                "every worker needs this version of tilewise"
            ) from error
        self._futures.remove(future)
        return batch

    def dismiss(self) -> None:
        # The cluster may be what failed, and then there is nothing left to tidy.
        with contextlib.suppress(Exception):
            self._client.cancel(list(self._futures))
            self._client.run(_forget, self._search, on_error="ignore", callback_timeout=0.5)
        with contextlib.suppress(Exception):
            self._client.close(timeout=1)


def _unchanged(problem: Problem) -> Problem:
    return problem


def _run(search: str, problem: Problem, memory: int, tasks: list[Task]) -> Batch:
    with _solvers_lock:
        if search not in _solvers:
            _solvers[search] = Solver(problem, memory)
            if (
                len(_solvers) > MOST_SEARCHES
            ):  # A client that was killed never says that it is done.
                del _solvers[next(iter(_solvers))]
        solver = _solvers[search]
    return solver.run(tasks)


def _forget(search: str) -> None:
    with _solvers_lock:
        if solver := _solvers.pop(search, None):
            solver.problem.stopped = True
