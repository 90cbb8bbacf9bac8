"""Doing the tasks on a Dask cluster. Dask itself gives a lost worker's tasks to another."""

import contextlib
import logging
import time
import uuid
import warnings
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import CancelledError
from queue import Empty, SimpleQueue
from typing import Any

from tilewise._search.problem import Problem
from tilewise._search.proof import worker
from tilewise._search.proof.tasks import Batch, Task
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Cancelled

CONNECT_SECONDS = 10
COUNT_SECONDS = 2  # Between counts of the workers.
MOST_RETRIES = 25  # Of one batch. Dask gives up after every fourth death.


class Cluster:
    def __init__(self, address: str, problem: Problem, memory: int) -> None:
        try:
            import distributed
        except ImportError:
            raise TilewiseError(
                "a scheduler needs Dask: install tilewise with its extra, as in "
                "pip install '.[cluster]'"
            ) from None
        self._dask: Any = distributed
        self._address, self._problem, self._memory = address, problem, memory
        with contextlib.ExitStack() as stack:
            stack.enter_context(_quiet_dask())
            self._client = self._connect()
            self._quiet = stack.pop_all()
        self._search = uuid.uuid4().hex
        self._posed: Any = None
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._futures: dict[Any, list[Task]] = {}
        self._retries: Counter[Task] = Counter()
        self._size, self._counted_at = 1, float("-inf")

    @property
    def size(self) -> int:
        """Two batches a thread, so that none idles. Workers may come and go."""
        if time.monotonic() > self._counted_at + COUNT_SECONDS:
            self._counted_at = time.monotonic()
            with self._explaining(), contextlib.suppress(OSError):
                self._size = max(1, 2 * sum(self._client.nthreads().values()))
        return self._size

    def submit(self, tasks: list[Task]) -> None:
        with self._explaining():
            # A task rather than scattered data, so that it outlives the workers that hold it.
            if self._posed is None or self._posed.status == "error":
                self._posed = self._client.submit(worker.keep, self._problem, pure=False)
            arguments = (worker.edition(), self._search, self._posed, self._memory, tasks)
            future = self._client.submit(worker.run, *arguments, pure=False)
            self._futures[future] = tasks
            future.add_done_callback(self._finished.put)

    def collect(self, seconds: float) -> Batch | None:
        with self._explaining():
            try:
                future = self._finished.get(timeout=seconds)
            except Empty:
                return None
            try:
                batch: Batch = future.result(timeout=seconds + 1)
            except TimeoutError:  # Its worker died with the result; another is redoing it.
                self._finished.put(future)
                return None
            except (self._dask.KilledWorker, Cancelled):
                self._retry(self._futures.pop(future))
                return None
        del self._futures[future]
        return batch

    def dismiss(self) -> None:
        with self._quiet:
            # The cluster may be what failed, and then there is nothing left to tidy.
            if self._client.status == "running":
                with contextlib.suppress(Exception):
                    self._client.cancel(list(self._futures))
                    self._client.run(
                        worker.forget, self._search, on_error="ignore", callback_timeout=0.5
                    )
            with contextlib.suppress(Exception):
                self._client.close(timeout=1)

    def _connect(self) -> Any:
        try:
            return self._dask.Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            cause = f"no Dask scheduler answers at {self._address!r}: {error}"
        except Exception as error:
            cause = f"cannot connect to {self._address!r}: {error}"
            if self._address.startswith(("tls:", "wss:")):
                cause = (
                    f"{self._address!r} needs certificates: "
                    "name them under distributed.comm.tls in Dask's configuration"
                )
        raise TilewiseError(cause)

    def _retry(self, tasks: list[Task]) -> None:
        self._retries[tasks[0]] += 1
        if self._retries[tasks[0]] > MOST_RETRIES:
            raise TilewiseError(
                f"workers keep dying on {tasks[0].name}; they may need a smaller cache"
            )
        self.submit(tasks)

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn whatever Dask raises into one message that names the cause."""
        lost = TilewiseError(f"lost the Dask scheduler at {self._address!r}")
        if self._client.status != "running":
            raise lost
        try:
            yield
        except TilewiseError:
            raise
        except MemoryError:
            raise TilewiseError("a worker ran out of memory; allow its cache less") from None
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                raise lost from error
            raise TilewiseError(
                f"the cluster at {self._address!r} failed: {error!r}; "
                "the scheduler and every worker need this version of tilewise"
            ) from error


@contextlib.contextmanager
def _quiet_dask() -> Iterator[None]:
    """Keep Dask from logging tracebacks for failures that get a message of their own."""
    names = ("distributed", "distributed.client", "tornado.application", "asyncio")
    levels = {logger: logger.level for logger in map(logging.getLogger, names)}
    try:
        for logger in levels:
            logger.setLevel(logging.CRITICAL + 1)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
