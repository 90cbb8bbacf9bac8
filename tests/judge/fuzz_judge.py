"""Fuzz the judge under AddressSanitizer and UndefinedBehaviorSanitizer.

Builds the kernels in a temporary folder, feeds them valid and damaged inputs cut at arbitrary
bytes, and compares each result with the plain twin's. Needs Linux, GCC, Cython and setuptools.
"""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[2]
FLAGS = "-fsanitize=address,undefined -fno-sanitize-recover=all"
BUILD = """
import setup, setuptools
wanted = [k for k in setup.kernels() if k.parent.name == "_judge" or k.stem in ("clues", "memory")]
modules = setup.extensions(wanted)
for module in modules:
    module.extra_compile_args += ["-O1", "-g"]
setuptools.setup(ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


def build(folder):
    skipped = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(ROOT / "src", folder / "src", ignore=skipped)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    environment = {**os.environ, "CC": "gcc", "CFLAGS": FLAGS, "LDFLAGS": FLAGS}
    subprocess.run([sys.executable, "-c", BUILD], cwd=folder, env=environment, check=True)


def rerun_sanitized(folder):
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    environment = {
        **os.environ,
        "ASAN_OPTIONS": "detect_leaks=0",  # Python does not free everything at exit.
        "LD_PRELOAD": runtime,
        "PYTHONMALLOC": "malloc",  # So that reads past a block of input are seen too.
        "PYTHONPATH": str(folder / "src"),
    }
    return subprocess.call([sys.executable, *sys.argv, "--built", folder], env=environment)


def fuzz(folder, seconds, first_seed):
    from plain_judge import damaged, random_input, run_compiled, run_plain, split

    assert Path(sys.modules["tilewise._judge.protocol"].__file__).is_relative_to(folder)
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
    parser.add_argument("--built", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.built:
        return fuzz(options.built, options.seconds, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        return rerun_sanitized(Path(folder))


if __name__ == "__main__":
    sys.exit(main())
