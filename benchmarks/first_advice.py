"""Time the first advice of a daily or familiar game, beside the book's plain advice.

python benchmarks/first_advice.py [BASELINE]

BASELINE is another `tilewise` program, such as an earlier release.
"""

import sys
from statistics import median

from measure import TILEWISE, run

REPEATS = 9
OPTIONS = ("--familiar", "--today", "--today --familiar")


def main() -> None:
    baseline = [sys.argv[1] if sys.argv[1:] else TILEWISE, "suggest"]
    commands = [baseline, *([TILEWISE, "suggest", *options.split()] for options in OPTIONS)]
    rounds = [[run(command).cpu for command in commands] for _ in range(REPEATS)]
    plain, *others = map(median, zip(*rounds, strict=True))
    print(f"{'baseline':20}{plain:.3f} CPU s")
    for options, seconds in zip(OPTIONS, others, strict=True):
        print(f"{options:20}{seconds:.3f} CPU s, {seconds / plain:.2f} times the baseline")


if __name__ == "__main__":
    main()
