"""Measure reviews and histories: CPU time beside another tilewise, and the skill of the assistant.

    python benchmarks/history.py [--baseline PATH/TO/tilewise] [--file GAMES.txt]

Without a file the games are made up, on the answers of the latest days. Their player plays in
hard mode, with a new opener each day and then likely words that fit.
"""

import argparse
import os
import random
import tempfile
from pathlib import Path
from statistics import fmean

from measure import TILEWISE, run

from tilewise import Game, review, score, solve
from tilewise._words.daily import past_answers

ONE_BOARD = ["stare", "cloud", "fluke"]
FOUR_BOARDS = [*ONE_BOARD, "mount", "slime", "spawn", "--boards", "4"]
FOUR_BOARDS += ["--secret", "fluke,mount,slime,spawn"]


def made_up(count: int) -> str:
    start, generator, lines = Game(), random.Random(1), []
    for day, secret in list(past_answers().items())[-count:]:
        game = start
        while not game.won and game.turns_left:
            chances = game.boards[0].chances
            [guess] = generator.choices(list(chances), list(chances.values()))
            game = game.after((guess, score(guess, secret)))
        lines.append(f"{day} * {' '.join(clue.guess for clue in game.clues)} ={secret}\n")
    return "".join(lines)


def cpu(command: str, *arguments: str) -> float:
    return run([command, *arguments, "--threads", "1"]).cpu


def following_the_assistant(days: int) -> None:
    for mode in ("normal", "hard"):
        skills = []
        for day, secret in list(past_answers().items())[-days * 7 :: 7]:
            game = Game(puzzle=day, mode=mode, familiar=True)
            skills.append(review(game, solve(game, secret).guesses).skill)
        print(f"the assistant, {mode} mode: skill {fmean(skills):.1f}, at least {min(skills)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", help="another tilewise, to run the same history")
    parser.add_argument("--file", type=Path, help="a history to use instead of made-up games")
    parser.add_argument("--games", type=int, default=100, help="how many to make up")
    parser.add_argument("--days", type=int, default=20, help="of following the assistant")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder  # So that no earlier run's reviews are kept.
        path = Path(folder, "games.txt")
        path.write_text(options.file.read_text() if options.file else made_up(options.games))
        first, again = (cpu(TILEWISE, "history", str(path)) for _ in range(2))
        print(f"history: {first:.1f} CPU s; unchanged, {again / first:.3f} of that")
        if options.baseline:
            print(f"  {first / cpu(options.baseline, 'history', str(path)):.2f} of the baseline's")
        plain = cpu(TILEWISE, "review", *ONE_BOARD)
        print(f"review: {plain:.2f} CPU s")
        print(f"  four boards: {cpu(TILEWISE, 'review', *FOUR_BOARDS) / plain:.1f} times that")
        for mode in ("hard", "strict", "consistent"):
            ratio = cpu(TILEWISE, "review", "--mode", mode, *ONE_BOARD) / plain
            print(f"  {mode} mode: {ratio:.1f} times that")
    following_the_assistant(options.days)


if __name__ == "__main__":
    main()
