"""Running kernels, which release the GIL, on several threads, and stopping them."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar, copy_context
from typing import TypeVar

Progress = Callable[[int, int], None]
"""Called with the steps done and the steps in all. Raising from it cancels the work."""

Item = TypeVar("Item")
Result = TypeVar("Result")

THREADS_PER_CORE = 4  # More only cost memory.

_conditions: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("conditions", default=())


class Cancelled(Exception):
    """Nobody waits for the work any longer."""


@contextlib.contextmanager
def while_wanted(wanted: Callable[[], bool]) -> Iterator[None]:
    """End the work in this block with Cancelled, soon after `wanted()` turns false.

    Every thread that helps with the work asks, between tasks and about 50 times a second within
    one, so `wanted` should be quick. What it raises ends the work too. Blocks may be nested.
    """
    token = _conditions.set((*_conditions.get(), wanted))
    try:
        yield
    finally:
        _conditions.reset(token)


def check_wanted() -> None:
    """Raise Cancelled if the work is no longer wanted. Ctrl-C reaches a kernel here too."""
    for wanted in _conditions.get():
        if not wanted():
            raise Cancelled


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def useful_threads(threads: int) -> int:
    return min(threads, THREADS_PER_CORE * usable_cores())


def start_thread(work: Callable[[], object]) -> threading.Thread | None:
    """Start a daemon that heeds the caller's `while_wanted`, or return None if none can start."""
    thread = threading.Thread(target=copy_context().run, args=(work,), daemon=True)
    try:
        thread.start()
    except (RuntimeError, MemoryError):  # The system has no more, or, like a browser, has none.
        return None
    return thread


def parallel_map(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    threads: int,
    progress: Progress | None = None,
) -> list[Result]:
    """Return `work(item)` for each item, in order, on up to `threads` threads.

    The calling thread works too, and alone reports progress. An error or Ctrl-C stops them all.
    (concurrent.futures would add a tenth to a short command's time.)
    """
    results: dict[int, Result] = {}

    def do(index: int) -> None:
        check_wanted()
        results[index] = work(items[index])
        if progress and threading.get_ident() == caller:
            progress(len(results), len(items))

    caller = threading.get_ident()
    if min(threads, len(items)) > 1:
        _share(do, len(items), min(useful_threads(threads), len(items)))
    for index in range(len(items)):
        if index not in results:
            do(index)
    if progress:
        progress(len(items), len(items))
    return [results[index] for index in range(len(items))]


def _share(do: Callable[[int], None], count: int, threads: int) -> None:
    """Share out the indices. A thread that runs out of memory retires, with its last undone."""
    errors: list[BaseException] = []
    waiting = iter(range(count))
    lock = threading.Lock()

    def take() -> int | None:
        with lock:
            return next(waiting, None)

    def drain() -> None:
        try:
            with contextlib.suppress(MemoryError):
                while (index := take()) is not None:
                    do(index)
        except BaseException as error:
            errors.append(error)

    with while_wanted(lambda: not errors):
        try:
            helpers = [start_thread(drain) for _ in range(threads - 1)]
            drain()
            for helper in filter(None, helpers):
                while helper.is_alive():
                    helper.join(0.1)  # Windows lets no Ctrl-C through an endless wait.
        except BaseException as error:
            errors.append(error)
    if errors:
        raise errors[0]
