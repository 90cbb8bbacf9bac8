"""Time proofs over all openers beside another tilewise, each on one thread and both at once."""

import argparse
import json
import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import TILEWISE, run

ORIGINAL = ["-s", "--guesses", "original"]


def problems(folder: Path, long_list: str | None) -> dict[str, list[str]]:
    quarter = folder / "quarter.txt"
    equations = run([TILEWISE, "candidates", "--words", "nerdle"]).output.split()
    quarter.write_bytes(b"\n".join(equations[::4]))
    found = {
        "original": ORIGINAL,
        "hard": [*ORIGINAL, "--hard"],
        "nerdle-quarter": ["--words", str(quarter), "--tiles", "0123456789*+-/="],
        "poor-guess": [*ORIGINAL, "queue=.....", "--opener", "queue"],
    }
    return found | ({"long-list": ["--answers", long_list]} if long_list else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", nargs="?", help="the command that runs the other tilewise")
    parser.add_argument("--long-list", help="also prove these answers, with the 14,855 guesses")
    parser.add_argument("--only", nargs="+", help="the names of the problems to run")
    options = parser.parse_args()
    commands = [[TILEWISE], *([shlex.split(options.baseline)] if options.baseline else [])]

    print("| problem | opener | total | CPU s | peak MB | baseline's CPU s | its MB | ratio |")
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(commands)) as pool:
        for name, problem in problems(Path(folder), options.long_list).items():
            if options.only and name not in options.only:
                continue
            task = ["optimal", *problem, "--threads", "1", "--json"]
            runs = list(pool.map(run, ([*command, *task] for command in commands)))
            found = [json.loads(done.output) for done in runs]
            if len({each["total"] for each in found}) > 1:
                raise SystemExit(f"the totals differ on {name}")
            cells = [name, found[0]["opener"], found[0]["total"]]
            cells += [f"{done.cpu:.1f} | {done.megabytes:.0f}" for done in runs]
            cells += [f"{done.cpu / runs[0].cpu:.1f}×" for done in runs[1:]]
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
