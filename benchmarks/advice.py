"""Time advice off the book beside another tilewise, and compare the guesses that each expects.

The positions follow openers that people play, against secrets drawn by their weights.
"""

import argparse
import json
import shlex
import statistics
from collections import Counter
from random import Random

from measure import TILEWISE, run

from tilewise import Game

OPENERS = ["adieu", "audio", "stare", "crane", "raise", "house"]


def draw_clues(openers: list[str], count: int, seed: int) -> Counter[str]:
    game, chance = Game(), Random(seed)
    chances = game.boards[0].chances
    clues: Counter[str] = Counter()
    for opener in openers:
        groups = game.split(opener)
        groups.pop("G" * game.length, None)
        weights = [sum(map(chances.__getitem__, group)) for group in groups.values()]
        drawn = chance.choices(list(groups), weights, k=count // len(openers))
        clues.update(f"{opener}={marks}" for marks in drawn)
    return clues


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", help="the command that runs the other tilewise")
    parser.add_argument("--openers", nargs="+", default=OPENERS)
    parser.add_argument("--positions", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="", help='more options, as in --rules="--hard"')
    options = parser.parse_args()
    flags = ["--threads", "1", "--json", *shlex.split(options.rules)]
    commands = {"baseline": shlex.split(options.baseline), "ours": [TILEWISE]}
    rows: dict[str, list[tuple[float, float, float, float]]] = {name: [] for name in commands}
    for clue, times in draw_clues(options.openers, options.positions, options.seed).items():
        for name, command in commands.items():
            done = run([*command, "suggest", clue, *flags])
            best = json.loads(done.output)["suggestions"][0]
            rows[name] += [
                (done.cpu, done.megabytes, best["expected_guesses"], best["risk"])
            ] * times

    print("| | median CPU s | 95th percentile | peak MB | guesses expected | risk |")
    print("|---|---|---|---|---|---|")
    slowest = {}
    for name, measured in rows.items():
        seconds, megabytes, guesses, risks = zip(*measured, strict=True)
        slowest[name] = statistics.quantiles(seconds, n=20)[-1]
        print(
            f"| {name} | {statistics.median(seconds):.3f} | {slowest[name]:.3f} "
            f"| {max(megabytes):.0f} | {statistics.fmean(guesses):.4f} "
            f"| {statistics.fmean(risks):.1e} |"
        )
    print(f"\nAt the 95th percentile: {slowest['baseline'] / slowest['ours']:.1f}× faster")


if __name__ == "__main__":
    main()
