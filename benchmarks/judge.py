"""Time `tilewise judge` beside other judges, and check its memory and scaling."""

import argparse
import hashlib
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from measure import TILEWISE, Run, run

JUDGE = (TILEWISE, "judge")
SHAPES = ("many-games", "big-dictionary", "insert-heavy", "print-heavy")
# What grows tenfold, in which shape, from which scale. Below 1 a scale shrinks the games too.
SCALINGS = (("words", "big-dictionary", 0.1), ("games", "many-games", 1))


@dataclass(frozen=True)
class Workloads:
    generator: Path
    seed: int
    folder: Path

    def path(self, shape: str, scale: float = 1) -> Path:
        path = self.folder / f"{shape}-{scale:g}"
        if not path.exists():
            options = [shape, f"--scale={scale}", f"--seed={self.seed}"]
            with path.open("wb") as file:
                subprocess.run([sys.executable, self.generator, *options], stdout=file, check=True)
        return path


def digested_run(command: Sequence[str], workload: Path) -> Run:
    result = run(command, workload)
    return replace(result, output=hashlib.sha256(result.output).digest())


def measured(command: Sequence[str], workload: Path, repeats: int) -> Run:
    """Return the median run, with a digest for its output."""
    # A child inherits its parent's peak memory, so no parent may have held a large output.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        runs = [pool.submit(digested_run, command, workload).result() for _ in range(repeats)]
    return sorted(runs, key=lambda each: each.cpu)[(repeats - 1) // 2]


def compare(shape: str, workload: Path, peers: list[str], repeats: int) -> float | None:
    """Print one shape's figures. Return the ratio to the fastest peer that agrees, if any."""
    ours = measured(JUDGE, workload, 3 * repeats)
    bound = 40 + 4 * workload.stat().st_size / 1e6
    print(f"{shape} (output {ours.output.hex()[:16]})")
    print(f"  {ours.cpu:7.3f} s  tilewise, {ours.megabytes:.0f} MB of {bound:.0f} MB allowed")
    ratios = []
    for peer in peers:
        theirs = measured(shlex.split(peer), workload, repeats)
        if theirs.output == ours.output:
            ratios.append(theirs.cpu / ours.cpu)
            print(f"  {theirs.cpu:7.3f} s  {peer}: {ratios[-1]:.1f}x")
        else:
            print(f"  {theirs.cpu:7.3f} s  {peer}: different output, not counted")
    return min(ratios, default=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", type=Path, help="a script taking SHAPE --scale X --seed N")
    parser.add_argument("peers", nargs="*", help="commands that read the protocol on stdin")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--repeats", type=int, default=3, help="for peers; tilewise runs 3x as many"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        workloads = Workloads(options.generator, options.seed, Path(folder))
        results = [
            compare(shape, workloads.path(shape), options.peers, options.repeats)
            for shape in SHAPES
        ]
        if ratios := [ratio for ratio in results if ratio]:
            print(
                f"Against the fastest correct peer on {len(ratios)} shapes: at least "
                f"{min(ratios):.1f}x, geometric mean {statistics.geometric_mean(ratios):.1f}x"
            )
        for grown, shape, scale in SCALINGS:
            small, large = (
                measured(JUDGE, workloads.path(shape, size), 3 * options.repeats).cpu
                for size in (scale, 10 * scale)
            )
            print(f"Ten times the {grown} ({shape}): {large / small:.1f}x the time")


if __name__ == "__main__":
    main()
