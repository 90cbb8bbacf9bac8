"""Time the proof over all openers beside another tilewise, each on one thread and both at once."""

import argparse
import json
import shlex
from concurrent.futures import ThreadPoolExecutor

from measure import TILEWISE, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", nargs="?", help="the command that runs the other tilewise")
    parser.add_argument("--answers", help="prove this list with the 14,855 guesses instead")
    parser.add_argument("--mode", default="normal")
    options = parser.parse_args()
    lists = ["--answers", options.answers] if options.answers else ["-s", "--guesses", "original"]
    task = ["optimal", *lists, "--mode", options.mode, "--threads", "1", "--json"]
    commands = {"ours": [TILEWISE]}
    if options.baseline:
        commands["baseline"] = shlex.split(options.baseline)
    with ThreadPoolExecutor(len(commands)) as pool:
        runs = list(pool.map(run, ([*command, *task] for command in commands.values())))

    print("| | opener | total | CPU s | peak MB | CPU / ours |\n|---|---|---|---|---|---|")
    for name, done in zip(commands, runs, strict=True):
        found = json.loads(done.output)
        print(
            f"| {name} | {found['opener']} | {found['total']} | {done.cpu:.0f} "
            f"| {done.megabytes:.0f} | {done.cpu / runs[0].cpu:.1f}× |"
        )
    if len({json.loads(done.output)["total"] for done in runs}) > 1:
        raise SystemExit("the totals differ")


if __name__ == "__main__":
    main()
