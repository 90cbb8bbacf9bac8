"""Fuzz the judge under AddressSanitizer and UndefinedBehaviorSanitizer.

Builds the kernels in a temporary folder, feeds them valid and damaged inputs cut at arbitrary
bytes, and compares each result with the plain twin's. Needs Linux, GCC, Cython and setuptools.
"""

import argparse
import itertools
import os
import sys
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from sanitizers import is_sanitized, run_sanitized


def fuzz(seconds, first_seed):
    from plain_judge import damaged, random_input, run_compiled, run_plain, split

    assert is_sanitized(sys.modules["tilewise._judge.protocol"])
    deadline = time.monotonic() + seconds
    for seed in itertools.count(first_seed):
        rng = Random(seed)
        length = rng.choice([*range(1, 20)] * 20 + [64, 300, 1030])
        most_words = rng.choices([10, 200, 3000, 40_000], [900, 90, 9, 1])[0]
        words = rng.randint(1, min(most_words, 200_000 // length))
        valid = random_input(rng, length, rng.choice([1, 2, 3, 5, 13, 64]), words, games=2)
        for data in (valid, damaged(rng, valid), damaged(rng, valid), damaged(rng, valid)):
            if run_compiled(split(rng, data)) != run_plain(data):
                sys.exit(f"The twins disagree; repeat with --seed {seed}")
        if time.monotonic() > deadline:
            print(f"No finding in {4 * (seed + 1 - first_seed):,} inputs.")
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if "TILEWISE_SANITIZED" in os.environ:
        return fuzz(options.seconds, options.seed)
    return run_sanitized(["_judge", "clues", "memory"], sys.argv)


if __name__ == "__main__":
    sys.exit(main())
