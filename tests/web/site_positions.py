"""Seeded positions from real games, for comparing the site with the library."""

import itertools
import random

import tilewise

OPENERS = ("adieu", "audio", "crane", "raise", "stare")


def games(setup, seed=0):
    """Yield the clues of one game after another, each played by entropy from a usual opener."""
    game, chance = tilewise.Game(**setup, threads=1), random.Random(seed)
    while True:
        secrets = tilewise.Match(game, seed=chance.randrange(2**32)).secrets
        usable = [word for word in OPENERS if game.refusal(word) is None]
        opener = chance.choice(usable or game.candidates[:50])
        yield tilewise.solve(game, *secrets, strategy="entropy", opener=opener).clues


def positions(setup, count, turns=range(1, 9)):
    """Return distinct unfinished positions, each after one of these numbers of guesses."""
    found = {}
    for clues in itertools.islice(games(setup), 20 * count):
        found |= {tuple(map(str, clues[:turn])): None for turn in turns if turn < len(clues)}
        if len(found) >= count:
            break
    return [list(clues) for clues in found][:count]
