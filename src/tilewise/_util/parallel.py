"""Running kernels, which release the GIL, on several threads."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

Progress = Callable[[int, int], None]
"""Called with the steps done and the steps in all. Raising from it cancels the work."""

Item = TypeVar("Item")
Result = TypeVar("Result")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def parallel_map(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    threads: int,
    progress: Progress | None = None,
) -> list[Result]:
    """Return `work(item)` for each item, in order.

    The calling thread works too, and alone reports progress. After an error or Ctrl-C no
    further item is started. (concurrent.futures would add a tenth to a short command's time.)
    """
    results: dict[int, Result] = {}
    errors: list[BaseException] = []
    waiting = iter(range(len(items)))
    lock = threading.Lock()

    def take() -> int | None:
        with lock:
            return None if errors else next(waiting, None)

    def drain(report: Progress | None) -> None:
        try:
            while (index := take()) is not None:
                results[index] = work(items[index])
                if report:
                    report(len(results), len(items))
        except BaseException as error:
            errors.append(error)

    helpers = [
        threading.Thread(target=drain, args=(None,), daemon=True)
        for _ in range(min(threads, len(items)) - 1)
    ]
    for helper in helpers:
        helper.start()
    drain(progress)
    for helper in helpers:
        if not errors:
            helper.join()
    if errors:
        raise errors[0]
    if progress:
        progress(len(items), len(items))
    return [results[index] for index in range(len(items))]


def interruptibly(work: Callable[[], Result]) -> Result:
    """Return `work()` from another thread, since Ctrl-C cannot reach a running kernel."""
    results: list[Result] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.1)
    if errors:
        raise errors[0]
    return results[0]
