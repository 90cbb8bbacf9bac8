"""Play seeded games on several boards, and time four-board games beside Doddle."""

import argparse
import json
import random
import shlex
import statistics

from measure import TILEWISE, Run, run

from tilewise import Game

GAMES = {2: 2000, 4: 2000, 8: 500, 16: 200, 32: 100}  # By the number of boards.

# Doddle's own command plays either one game or a thousand, so its library is called instead.
DODDLE_PLAYS = """
import sys, doddle
play = doddle.Doddle()
print(sum(max(row.n for row in play(game.split(","))) for game in sys.argv[1:]))
"""


def simulate(boards: int, games: int, seed: int) -> Run:
    options = f"-s --guesses original --boards {boards} --games {games} --seed {seed} --json"
    return run([TILEWISE, "simulate", *options.split()])


def print_results(seed: int) -> None:
    print("| boards | games | mean | worst | lost | CPU ms a game |\n|---|---|---|---|---|---|")
    for boards, games in GAMES.items():
        measured = simulate(boards, games, seed)
        report = json.loads(measured.output)
        lengths = [int(length) for length, n in report["histogram"].items() for _ in range(n)]
        error = statistics.stdev(lengths) / games**0.5
        print(
            f"| {boards} | {games:,} | {report['mean']:.3f} ± {error:.3f} | {report['worst']} "
            f"| {len(report['lost'])} | {measured.cpu / games * 1000:.1f} |",
            flush=True,
        )


def print_comparison(python: list[str], games: int, seed: int) -> None:
    answers, generator = Game(answers="original").candidates, random.Random(seed)
    secrets = [",".join(generator.sample(answers, 4)) for _ in range(games)]
    theirs, ours = run([*python, "-c", DODDLE_PLAYS, *secrets]), simulate(4, games, seed)
    if not theirs.output:
        raise SystemExit(f"{shlex.join(python)} could not play with Doddle")
    print(
        f"{games} games on four boards: Doddle {theirs.cpu:.1f} CPU s "
        f"(mean {int(theirs.output.split()[-1]) / games:.2f}), "
        f"tilewise {ours.cpu:.2f} CPU s, {theirs.cpu / ours.cpu:.0f} times less"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--doddle",
        metavar="PYTHON",
        help="compare instead: the command of a Python that has Doddle",
    )
    parser.add_argument("--games", type=int, default=75, help="for the comparison")
    arguments = parser.parse_args()
    if arguments.doddle:
        print_comparison(shlex.split(arguments.doddle), arguments.games, arguments.seed)
    else:
        print_results(arguments.seed)


if __name__ == "__main__":
    main()
