"""Seeded games small enough for the plain checker, and rich in families and repeated letters."""

import random

from tilewise import Game, score
from tilewise._rules import MODES


def small_game(seed):
    chance = random.Random(seed)
    length = chance.choice([2, 3, 3, 4, 5, 7])
    alphabet = "abcdefghijkl"[: chance.randint(4, 12)]
    answers = ["".join(chance.choices(alphabet, k=length))]
    for _ in range(chance.randint(4, 24)):
        tiles = list(chance.choice(answers))
        for place in chance.choice([[0], [0], [-1], [0, 1], range(length)]):
            tiles[place] = chance.choice(alphabet)
        answers.append("".join(tiles))
    heaviest = chance.choice([1, 1, 3, 10**6])
    guesses = ["".join(chance.choices(alphabet, k=length)) for _ in range(chance.randint(1, 8))]
    game = Game(
        answers={word: chance.randint(1, heaviest) for word in answers},
        guesses=guesses,
        mode=chance.choice(MODES),
        scoring=chance.choice(["standard", "standard", "naive"]),
        limit=chance.randint(1, 8),
        threads=1,
    )
    if chance.random() < 0.2 and guesses[0] != answers[0]:
        game = game.after((guesses[0], score(guesses[0], answers[0], game.scoring)))
    return game
