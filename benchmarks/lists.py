"""Time reading the default lists beside an earlier release, and starting the games made by rule."""

import argparse
import os
import shlex
import statistics
import tempfile

from measure import TILEWISE, run

READING = "candidates salet=..y.G"
# Each game's first advice, and the same on 14,855 five-letter words with no help from the book.
STARTS = {
    "suggest --answers nyt": "suggest --words {}",
    "suggest --by entropy": "suggest --words {} --by entropy",
}
GAMES = ("nerdle", "mini-nerdle", "primel")


def cpu_seconds(commands: list[str], repeats: int) -> list[float]:
    """Return each command's median. They take turns, so that a busy spell slows all alike."""
    rounds = [
        [run([*shlex.split(command), "--threads", "1", "--json"]) for command in commands]
        for _ in range(repeats)
    ]
    if not all(each.output for each in rounds[0]):
        raise SystemExit(f"one of these failed: {commands}")
    return [statistics.median(each.cpu for each in runs) for runs in zip(*rounds, strict=True)]


def report(task: str, time: float, baseline: str, baseline_time: float) -> None:
    print(
        f"| `{task}` | {time:.3f} | {baseline} | {baseline_time:.3f} | {time / baseline_time:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="the command that runs the earlier tilewise")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    ours = shlex.quote(TILEWISE)

    print("| command | CPU s | baseline | its CPU s | ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as bytecode:
        # Both programs run from compiled bytecode, as they do once installed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        readers = [f"{ours} {READING}", f"{options.release} {READING}"]
        now, before = cpu_seconds(readers, 8 * options.repeats)
        report(READING, now, "the release", before)
        for baseline, start in STARTS.items():
            tasks = [start.format(name) for name in GAMES]
            commands = [f"{ours} {task}" for task in (baseline, *tasks)]
            baseline_time, *times = cpu_seconds(commands, options.repeats)
            for task, time in zip(tasks, times, strict=True):
                report(task, time, f"`{baseline}`", baseline_time)


if __name__ == "__main__":
    main()
