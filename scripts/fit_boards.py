"""Fit the TERMS of src/tilewise/_variants/estimate.py, and print them. It needs SciPy.

The bot plays seeded games on the original lists with the terms that it has now. Each early
position is paired with the misses that followed, or with their mean where a search gives it.
Least squares then moves the terms towards those figures. A second round changes little.
"""

import random
from collections.abc import Iterator

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit, logit

from tilewise import Game
from tilewise._kernels.appraiser import Appraiser
from tilewise._secrets import answer
from tilewise._variants import boards
from tilewise._variants.estimate import TERMS, probes

GAMES = {2: 2500, 3: 500, 4: 2500, 8: 400, 16: 200, 32: 100}  # By the number of boards.
OPENERS = ("salet", "trace", "reast", "slate", "crane", "soare", "raise")
EARLY = 3  # Positions taken from each game.
STIFFNESS = 0.1  # Holds back what the games leave undecided.

Traits = tuple[float, float, float]


def traits(before: Game, after: Game) -> list[Traits]:
    return [
        Appraiser(after._dictionary, board._ids, probes(before, index)).traits()
        for index, board in enumerate(after.boards)
        if not board.solved
    ]


def play(game: Game, generator: random.Random) -> Iterator[tuple[list[Traits], float]]:
    """Play one game, and yield its early positions with the misses after each."""
    secrets = generator.sample(game.boards[0].candidates, len(game.boards))
    guess, waiting = generator.choice(OPENERS), []
    while not (after := answer(game, guess, secrets)).won:
        before, game = game, after
        # Without another miss, the game would take this many guesses.
        floor = len(game.clues) + boards._wins_needed(game)
        if len(game.clues) > EARLY:
            guess = boards.choose_for_boards(game, "best")
            continue
        waiting.append((traits(before, game), floor))
        best = boards._forecasts(game)[0]
        guess = game._lexicon.guesses[best.guess]
        if best.risk is not None:
            yield from ((position, floor + best.misses - least) for position, least in waiting)
            waiting = []
    yield from ((position, len(after.clues) - least) for position, least in waiting)


def fit(positions: list[list[Traits]], misses: np.ndarray) -> np.ndarray:
    starts = np.cumsum([0, *map(len, positions[:-1])])
    size, likeness, doubt = np.concatenate(positions).T
    inputs = np.column_stack([np.ones_like(size), np.log(size / 2), 2 / size, likeness, doubt])
    inputs = np.column_stack([size == 1, inputs * (size > 1)[:, None]])
    old = np.array(TERMS)
    old[:, 1] = logit(old[:, 1])  # So that every factor is a logistic function.

    def errors(flat: np.ndarray) -> np.ndarray:
        terms = flat.reshape(old.shape)
        products = np.multiply.reduceat(expit(inputs @ terms[:, 1:].T), starts)
        return np.append(products @ terms[:, 0] - misses, STIFFNESS * (flat - old.ravel()))

    result = least_squares(errors, old.ravel(), max_nfev=60)
    print(f"# {len(misses):,} positions, typical error {result.fun[: len(misses)].std():.3f}")
    terms = result.x.reshape(old.shape)
    terms[:, 1] = expit(terms[:, 1])
    return terms


def main() -> None:
    generator = random.Random(0)
    samples = []
    for count, games in GAMES.items():
        game = Game(answers="original", guesses="original", boards=count, threads=1)
        samples += [sample for _ in range(games) for sample in play(game, generator)]
    for term in fit([each[0] for each in samples], np.array([each[1] for each in samples])):
        print(f"    Term({', '.join(f'{value:.4f}' for value in term)}),")


if __name__ == "__main__":
    main()
