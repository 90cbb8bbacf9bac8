"""Time reading the default lists beside an earlier release, and starting the games made by rule."""

import argparse
import shlex
import statistics

from measure import TILEWISE, run

READING = "candidates salet=..y.G --json"
UNCACHED = "suggest --by entropy --json"  # The default lists, with no help from the opening book.
GAMES = ("nerdle", "mini-nerdle", "primel")


def cpu_seconds(commands: list[str], repeats: int) -> list[float]:
    """Return each command's median. They take turns, so that a busy spell slows all alike."""
    rounds = [
        [run([*shlex.split(command), "--threads", "1"]) for command in commands]
        for _ in range(repeats)
    ]
    if not all(each.output for each in rounds[0]):
        raise SystemExit(f"one of these failed: {commands}")
    return [statistics.median(each.cpu for each in runs) for runs in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="the command that runs the earlier tilewise")
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()

    print("| command | CPU s | baseline's CPU s | ours / baseline |\n|---|---|---|---|")
    ours = shlex.quote(TILEWISE)
    now, before = cpu_seconds(
        [f"{ours} {READING}", f"{options.release} {READING}"], 3 * options.repeats
    )
    print(f"| `{READING}` | {now:.3f} | {before:.3f} | {now / before:.2f} |")
    tasks = [f"suggest --words {name} --json" for name in GAMES]
    baseline, *times = cpu_seconds(
        [f"{ours} {task}" for task in (UNCACHED, *tasks)], options.repeats
    )
    for task, time in zip(tasks, times, strict=True):
        print(f"| `{task}` | {time:.3f} | {baseline:.3f} | {time / baseline:.2f} |")


if __name__ == "__main__":
    main()
