"""Time the vector environment and `grade`, beside hosting and rating games one at a time.

Each part runs in a process of its own on one thread, and its CPU time includes start-up.
"""

import argparse
import json
import random
import sys

from measure import run

LISTS = {"answers": "original", "guesses": "original", "threads": 1}


def vector_steps(size):
    import gymnasium
    import numpy as np

    envs = gymnasium.make_vec("tilewise.env:Wordle-v0", 4096, **LISTS)
    envs.reset(seed=0)
    chance, played, ended = np.random.default_rng(0), 0, np.zeros(4096, bool)
    for _ in range(5 * size):
        played += int((~ended).sum())  # A step that only restarts a game is not counted.
        ended = envs.step(chance.integers(len(envs.words), size=4096))[2]
    return played, None


def match_steps(size):
    from tilewise import Game, Match

    game, chance = Game(**LISTS), random.Random(0)
    words, played = game.legal_guesses, 0
    for seed in range(5 * size):
        match = Match(game, seed=seed)
        while not match.over:
            match.guess(chance.choice(words))
            played += 1
    return played, None


def textarena_steps(size):
    import nltk

    nltk.download = lambda *_, **__: True  # Its data must be installed: the network is not timed.
    from textarena.envs.Wordle.env import WordleEnv

    env, chance, played = WordleEnv(), random.Random(0), 0
    for seed in range(50 * size):
        env.reset(seed=seed)
        for word in chance.sample(env.word_list, 6):
            played += 1
            if env.step(f"[{word}]")[0]:
                break
    return played, None


def later_moves(games, fitting):
    """Yield the moves after the first of a player that guesses answers at random."""
    from tilewise import Game, score

    start, chance = Game(**LISTS), random.Random(0)
    for _ in range(games):
        game, secret = start, chance.choice(start.candidates)
        while not game.won and game.turns_left:
            guess = chance.choice((game if fitting else start).candidates)
            if game.clues:
                yield game, guess
            game = game.after((guess, score(guess, secret)))


def grades(size, fitting):
    from tilewise import grade

    exact = [grade(*move).exact for move in later_moves(size, fitting)]
    return len(exact), sum(exact) / len(exact)


def ratings(size, fitting):
    from tilewise import rate, suggest

    exact = [
        rate(game, guess).exact & suggest(game, top=1)[0].exact
        for game, guess in later_moves(size, fitting)
    ]
    return len(exact), sum(exact) / len(exact)


PARTS = {
    "vector steps": vector_steps,
    "Match steps": match_steps,
    "TextArena steps": textarena_steps,
    "grades, any answer": lambda size: grades(size, False),
    "rate and suggest, any answer": lambda size: ratings(size, False),
    "grades, candidates": lambda size: grades(size, True),
    "rate and suggest, candidates": lambda size: ratings(size, True),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default=sys.executable, help="the Python for Match and rate")
    parser.add_argument("--textarena", help="a Python that has TextArena and its word lists")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--part", choices=PARTS, help="time only this")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        print(json.dumps(PARTS[options.part](options.games)))
        return
    pythons = {"Match": options.baseline, "rate": options.baseline, "TextArena": options.textarena}
    for part in [options.part] if options.part else PARTS:
        if python := pythons.get(part.split()[0], sys.executable):
            result = run(
                [python, __file__, "--inside", f"--part={part}", f"--games={options.games}"]
            )
            count, exact = json.loads(result.output)
            share = "" if exact is None else f", {exact:.1%} exact"
            print(f"{part}: {count:,} at {count / result.cpu:,.0f} a CPU second", end="")
            print(f", {result.megabytes:.0f} MB{share}", flush=True)


if __name__ == "__main__":
    main()
