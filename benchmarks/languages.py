"""Measure a bundled language against a real game's lists, which are not part of the project.

    python benchmarks/languages.py CODE ANSWERS ACCEPTED [--games N]

With no arguments, compare the CPU time of each language's first advice with that of English.
"""

import argparse
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import fmean, median

from tilewise import Game, simulate
from tilewise._words.registry import LANGUAGES

RUNS = 5


def against_a_game(code: str, answers: Path, accepted: Path, games: int) -> None:
    secrets = answers.read_text("utf-8").lower().split()
    taken = {*secrets, *accepted.read_text("utf-8").lower().split()}
    game = Game(language=code, length=len(secrets[0]), familiar=True)
    listed = list(filter(set(game.candidates).__contains__, secrets))
    sample = random.Random(1).sample(listed, min(games, len(listed)))
    tree = simulate(game, secrets=sample).tree
    assert tree is not None
    paths = {path[-1]: path for path in tree.paths}
    played = [paths[secret] for secret in sample]
    opener = played[0][0]
    later = [word for guesses in played for word in guesses[1:-1]]
    print(
        f"{code}: {len(listed) / len(secrets):.1%} of {len(secrets):,} answers listed;",
        f"mean {fmean(map(len, played)):.3f} in {len(played)} games,",
        f"{sum(len(guesses) > 6 for guesses in played)} lost;",
        f"opener {opener} {'accepted' if opener in taken else 'REFUSED'};",
        f"{fmean(word in taken for word in later):.1%} of later misses accepted",
    )


def cpu_seconds(*options: str) -> float:
    command = [sys.executable, "-m", "tilewise", "suggest", "--familiar", *options]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def first_advice() -> None:
    for code, language in LANGUAGES.items():
        for length in language.lengths if code != "en" else ():
            options = ("--language", code, "--length", str(length))
            ratio = median(cpu_seconds(*options) / cpu_seconds() for _ in range(RUNS))
            print(f"{code} {length}: {ratio:.2f} times English")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bundled languages.")
    parser.add_argument("code", nargs="?")
    parser.add_argument("lists", nargs="*", type=Path, metavar="ANSWERS ACCEPTED")
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    if options.code:
        against_a_game(options.code, *options.lists, options.games)
    else:
        first_advice()


if __name__ == "__main__":
    main()
