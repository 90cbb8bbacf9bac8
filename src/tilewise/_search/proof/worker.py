"""What runs on a cluster's workers."""

import hashlib
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

from tilewise._search.problem import Problem
from tilewise._search.proof.tasks import Batch, Solver, Task
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Cancelled, while_wanted

MOST_SEARCHES = 2  # A client that was killed never says that it is done.

# The solver of each search under way, so that a worker's threads share a cache.
_solvers: dict[str, Solver] = {}
_solvers_lock = threading.Lock()


@cache
def edition() -> str:
    """Name this version, with a digest of the search's source: a checkout may be between two."""
    package, digest = Path(__file__).parents[2], hashlib.sha256()
    for part in ("_kernels", "_search"):
        for file in sorted((package / part).glob("*.py")):
            digest.update(file.read_text("utf-8").encode())
    version = sys.modules["tilewise"].__version__  # The package's front is above every layer.
    return f"{version} ({digest.hexdigest()[:8]})"


def keep(problem: Problem) -> Problem:
    return problem


def run(
    wanted_edition: str, search: str, problem: Problem, memory: int, tasks: list[Task]
) -> Batch:
    import distributed

    here: Any = distributed.get_worker()
    if wanted_edition != edition():
        raise TilewiseError(
            f"the worker at {here.address} has tilewise {edition()}, not {wanted_edition}; "
            "every worker needs the same version"
        )
    with _solvers_lock:
        if search not in _solvers:
            _solvers[search] = Solver(problem, memory)
            if len(_solvers) > MOST_SEARCHES:
                del _solvers[next(iter(_solvers))]
        solver = _solvers[search]
    # Dask cannot stop a running task. When its client is gone, it only marks it as cancelled.
    task = here.state.tasks[here.get_current_task()]
    try:
        with while_wanted(lambda: task.state != "cancelled"):
            return solver.run(tasks)
    except Cancelled:
        with _solvers_lock:
            _solvers.pop(search, None)
        raise


def forget(search: str) -> None:
    with _solvers_lock:
        if solver := _solvers.pop(search, None):
            solver.problem.stopped = True
