"""Measure whole processes, start-up included."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TILEWISE = shutil.which("tilewise", path=Path(sys.executable).parent) or "tilewise"


@dataclass(frozen=True)
class Run:
    cpu: float  # User and system seconds.
    wall: float
    megabytes: float  # Peak resident memory.
    output: bytes


def run(command: Sequence[str], stdin: Path | None = None) -> Run:
    with open(stdin or os.devnull, "rb") as source, tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(usage.ru_utime + usage.ru_stime, wall, peak / 1e6, output.read())


def median_run(command: Sequence[str], repeats: int, stdin: Path | None = None) -> Run:
    """Return the run with the median CPU time."""
    runs = [run(command, stdin) for _ in range(repeats)]
    middle = statistics.median_low(each.cpu for each in runs)
    return next(each for each in runs if each.cpu == middle)
