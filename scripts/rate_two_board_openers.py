"""Print the OPENERS of src/tilewise/_variants/book.py. It takes a few minutes.

The estimate's leading openers are looked at one guess deeper. Each meets seeded pairs of secrets,
in which every answer stands once on each board, and is rated by the best second guesses.
"""

import random
import statistics

from tilewise import Game
from tilewise._secrets import answer
from tilewise._variants import boards
from tilewise._variants.estimate import expected_misses

TRIED = 24
KEPT = 10


def expected_guesses(game: Game, opener: str) -> float:
    answers = game.boards[0].candidates
    known: dict[frozenset[str], float] = {}
    lengths = []
    for secrets in zip(answers, random.Random(0).sample(answers, len(answers)), strict=True):
        after = answer(game, opener, secrets)
        marks = frozenset(after.clues[0].marks.split(","))
        if marks not in known:
            rest = (
                0 if after.won else boards._wins_needed(after) + boards._forecasts(after)[0].misses
            )
            known[marks] = 1 + rest
        lengths.append(known[marks])
    return round(statistics.fmean(lengths), 3)


def main() -> None:
    game = Game(answers="original", guesses="original", boards=2, threads=1)
    guesses = boards._promising(game)
    leaders = sorted(zip(expected_misses(game, guesses), guesses, strict=True))[:TRIED]
    words = [game._lexicon.guesses[guess] for _, guess in leaders]
    print("OPENERS = {")
    for length, word in sorted((expected_guesses(game, word), word) for word in words)[:KEPT]:
        print(f'    "{word}": {length},')
    print("}")


if __name__ == "__main__":
    main()
