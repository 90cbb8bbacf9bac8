"""An estimate of the misses still to come on several boards.

It is a sum of products with one factor for each unsolved board. The boards' marks are
independent, so its mean over all their combinations takes just one pass over each board.

A factor depends on three traits of the board's candidates:
size      their number, or with weights one over the chance that two draws agree;
likeness  the chance that another board's candidate gives two of them the same marks;
doubt     the chance that two guesses will not do, if the first is the best of them.
"""

from array import array
from bisect import bisect_left
from itertools import chain
from math import prod
from typing import NamedTuple

from tilewise._game import Game
from tilewise._kernels.appraiser import PROBE_COUNT, Appraiser


class Term(NamedTuple):
    """One product. A factor is `sure` for one candidate, else a logistic function of the rest."""

    coefficient: float
    sure: float
    base: float
    by_log_size: float  # Times ln(size / 2).
    by_smallness: float  # Times 2 / size.
    by_likeness: float
    by_doubt: float


# Fitted to simulated games by scripts/fit_boards.py.
TERMS = (
    Term(1.8889, 0.9487, 0.5958, 0.0982, 0.1399, 1.2206, 1.2636),
    Term(-1.8599, 0.9677, 1.4183, -0.4159, 0.4161, -1.2434, -0.8137),
    Term(-1.1476, 0.4383, 0.4018, 0.1309, -0.9740, 2.2030, -1.2276),
    Term(1.1292, 0.5033, 0.8876, 3.3063, 0.8529, 0.6774, -3.5066),
)


def expected_misses(game: Game, guesses: list[int]) -> list[float]:
    """Estimate the misses from now on, if each of `guesses` is played next."""
    terms = array("d", chain(*TERMS))
    studied: dict[bytes, list[list[float]]] = {}
    boards = []
    for index, board in enumerate(game.boards):
        if not board.solved:
            if (key := board._ids.tobytes()) not in studied:
                appraiser = Appraiser(game._dictionary, board._ids, probes(game, index))
                studied[key] = [appraiser.expect(guess, terms) for guess in guesses]
            boards.append(studied[key])

    estimates = []
    for means in zip(*boards, strict=True):
        chances, *factors = zip(*means, strict=True)
        later = sum(term.coefficient * prod(row) for term, row in zip(TERMS, factors, strict=True))
        estimates.append(1 - min(1, sum(chances)) + later)
    return estimates


def probes(game: Game, board: int) -> list[int]:
    """Sample the other boards' likely candidates, which stand for the guesses to come."""
    others = [each._ids for each in game._counted_boards if each is not game.boards[board]]
    likely = [
        ids[: bisect_left(ids, game._lexicon.likely) or None]
        for ids in others or [game.boards[board]._ids]
    ]
    pools = (likely[index % len(likely)] for index in range(PROBE_COUNT))
    return [ids[index * len(ids) // PROBE_COUNT] for index, ids in enumerate(pools)]
