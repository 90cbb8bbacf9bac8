"""Fit the terms of src/tilewise/_variants/estimate.py, and print them. It needs SciPy.

The bot plays seeded games on the original lists with the terms that it has now. Each early
position is paired with the misses that followed it, and least squares moves the terms towards
those figures. New terms play a little differently, so rounds never repeat each other exactly.
"""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit, logit

from tilewise import Game, suggest
from tilewise._advice.boards import choice
from tilewise._advice.boards.appraiser import Appraiser
from tilewise._advice.boards.estimate import Term, probes, terms_for
from tilewise._game.game import game_at, position_of
from tilewise._game.position import Position
from tilewise._play.host import answer

GAMES = {  # For each set of terms, by the number of boards.
    "FEW_BOARDS": {2: 6000},
    "MANY_BOARDS": {3: 400, 4: 3000, 8: 400, 16: 150, 32: 60},
}
OPENERS = 40  # Games start with one of this many leading guesses.
EARLY = 3  # Positions taken from each game.
STIFFNESS = 0.1  # Holds back what the games leave undecided.

Traits = tuple[float, float, float]


def traits(before: Position, after: Position) -> list[Traits]:
    return [
        Appraiser(after.dictionary, board.ids, probes(before, index)).traits()
        for index, board in enumerate(after.boards)
        if not board.solved
    ]


def play(
    game: Position, guess: str, generator: random.Random
) -> Iterator[tuple[list[Traits], float]]:
    """Play one game, and yield its early positions with the misses after each."""
    secrets = generator.sample(game.boards[0].candidates, len(game.boards))
    waiting = []
    while not (after := answer(game, guess, secrets)).won:
        before, game = game, after
        # Without another miss, the game would take this many guesses.
        floor = len(game.clues) + choice.wins_needed(game)
        if len(game.clues) > EARLY:
            guess = game.lexicon.guesses[choice.best_guess(game)]
            continue
        waiting.append((traits(before, game), floor))
        best = choice.forecasts(game)[0]
        guess = game.lexicon.guesses[best.guess]
        # A mean is far less noisy than one game. A search gives it, and so does the estimate
        # of the second guess, which rests on the later positions.
        if best.risk is not None or len(game.clues) == 1:
            yield from ((position, floor + best.misses - least) for position, least in waiting)
            waiting = []
    yield from ((position, len(after.clues) - least) for position, least in waiting)


def fit(start: Sequence[Term], positions: Sequence[list[Traits]], misses: np.ndarray) -> np.ndarray:
    starts = np.cumsum([0, *map(len, positions[:-1])])
    size, likeness, doubt = np.concatenate(positions).T
    inputs = np.column_stack([np.ones_like(size), np.log(size / 2), 2 / size, likeness, doubt])
    inputs = np.column_stack([size == 1, inputs * (size > 1)[:, None]])
    old = np.array(start)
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
    for name, plan in GAMES.items():
        samples = []
        for count, games in plan.items():
            game = position_of(
                Game(answers="original", guesses="original", boards=count, threads=1)
            )
            openers = [row.word for row in suggest(game_at(game), top=OPENERS)]
            for _ in range(games):
                samples += play(game, generator.choice(openers), generator)
        positions, misses = zip(*samples, strict=True)
        terms = fit(terms_for(min(plan)), positions, np.array(misses))
        print(f"{name} = (")
        for term in terms:
            print(f"    Term({', '.join(f'{value:.4f}' for value in term)}),")
        print(")")


if __name__ == "__main__":
    main()
