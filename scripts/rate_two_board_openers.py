"""Print the OPENERS of src/tilewise/_advice/boards/book.py. It takes a few minutes.

The estimate's leading openers are looked at one guess deeper. Each meets seeded pairs of secrets,
in which every answer stands once on each board, and is rated by the best second guesses.
"""

import random
import statistics

from tilewise import Game
from tilewise._advice.boards import choice
from tilewise._advice.boards.estimate import expected_misses
from tilewise._game.game import position_of
from tilewise._game.position import Position
from tilewise._play.host import answer

TRIED = 24
KEPT = 10


def expected_guesses(game: Position, opener: str) -> float:
    answers = game.boards[0].candidates
    known: dict[frozenset[str], float] = {}
    lengths = []
    for secrets in zip(answers, random.Random(0).sample(answers, len(answers)), strict=True):
        after = answer(game, opener, secrets)
        marks = frozenset(after.clues[0].marks.split(","))
        if marks not in known:
            rest = 0 if after.won else choice.wins_needed(after) + choice.forecasts(after)[0].misses
            known[marks] = 1 + rest
        lengths.append(known[marks])
    return round(statistics.fmean(lengths), 3)


def main() -> None:
    game = position_of(Game(answers="original", guesses="original", boards=2, threads=1))
    guesses = choice.promising(game)
    leaders = sorted(zip(expected_misses(game, guesses), guesses, strict=True))[:TRIED]
    words = [game.lexicon.guesses[guess] for _, guess in leaders]
    print("OPENERS = {")
    for length, word in sorted((expected_guesses(game, word), word) for word in words)[:KEPT]:
        print(f'    "{word}": {length},')
    print("}")


if __name__ == "__main__":
    main()
