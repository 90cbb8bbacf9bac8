"""Time `tilewise history` against reviewing the same games one by one.

    python benchmarks/history.py --baseline PATH/TO/OTHER/tilewise

The games are made up, on the answers of the latest days. The player has a few usual openers,
then plays likely words that fit. The baseline reviews every tenth game, to save time.
"""

import argparse
import random
import tempfile
from pathlib import Path

from measure import TILEWISE, run

from tilewise import Game, score
from tilewise._words.daily import past_answers

OPENERS = {"adieu": 5, "stare": 3, "crane": 1, "audio": 1}


def play(start: Game, secret: str, generator: random.Random) -> list[str]:
    guesses = generator.choices(list(OPENERS), list(OPENERS.values()))
    game = start
    while guesses[-1] != secret and len(guesses) < 6:
        game = game.after((guesses[-1], score(guesses[-1], secret)))
        chances = game.boards[0].chances
        guesses += generator.choices(list(chances), list(chances.values()))
    return guesses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default=TILEWISE, help="the command that reviews one by one")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--write", type=Path, help="only write the history file")
    options = parser.parse_args()
    start, generator = Game(), random.Random(1)
    days = list(past_answers().items())[-options.games :]
    games = [(day, secret, play(start, secret, generator)) for day, secret in days]
    undated = [f"{' '.join(guesses)} ={secret}\n" for _, secret, guesses in games]
    dated = [f"{day} {line}" for (day, _), line in zip(days, undated, strict=True)]
    if options.write:
        options.write.write_text("".join(dated))
        return

    sample = games[::10]
    one_by_one = sum(
        run([options.baseline, "review", *guesses, "--secret", secret, "--threads", "1"]).cpu
        for _, secret, guesses in sample
    )
    each = one_by_one / len(sample)
    print(f"one by one: {each:.3f} CPU s a game")
    cases = {"dated": dated, "undated": undated, "dated, every tenth": dated[::10]}
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in cases.items():
            path = Path(folder, "games.txt")
            path.write_text("".join(lines))
            result = run([TILEWISE, "history", str(path), "--json", "--threads", "1"])
            assert f'"games": {len(lines)},'.encode() in result.output
            share = result.cpu / (each * len(lines))
            print(
                f"history, {name}: {len(lines)} games, {result.cpu:.1f} CPU s, "
                f"{share:.2f} of the time one by one, {result.megabytes:.0f} MB"
            )


if __name__ == "__main__":
    main()
