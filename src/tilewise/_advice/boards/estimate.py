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

from tilewise._advice.boards.appraiser import PROBE_COUNT, Appraiser
from tilewise._game.position import Position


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
FEW_BOARDS = (
    Term(7.8990, 0.9262, -0.2933, 0.0967, 0.4203, 1.9732, -0.3938),
    Term(-4.6634, 0.9965, -0.2585, 0.1195, 0.9401, 0.5285, -0.9478),
    Term(-3.9221, 0.7691, -0.3681, -0.1497, -0.1331, 3.0111, -0.4867),
    Term(0.6971, 0.4992, -1.3271, 3.9320, 4.1992, 2.1326, -6.9012),
)
MANY_BOARDS = (
    Term(3.6948, 0.8364, 0.8745, 0.1882, 0.0881, 0.5203, 1.3993),
    Term(-3.2680, 0.8610, 1.4568, -0.2764, 0.2171, -1.1090, -0.3125),
    Term(-2.0393, 0.4317, 0.1375, 0.5301, 0.0447, 1.1060, 1.0312),
    Term(1.0908, 0.4343, 0.0580, 3.3570, 2.0597, 0.2740, -3.2440),
)


def terms_for(boards: int) -> tuple[Term, ...]:
    return FEW_BOARDS if boards <= 2 else MANY_BOARDS


def expected_misses(position: Position, guesses: list[int]) -> list[float]:
    """Estimate the misses from now on, if each of `guesses` is played next."""
    terms = terms_for(len(position.open_boards))
    packed = array("d", chain(*terms))
    studied: dict[bytes, list[list[float]]] = {}
    boards = []
    for index, board in enumerate(position.boards):
        if not board.solved:
            if (key := board.ids.tobytes()) not in studied:
                appraiser = Appraiser(position.dictionary, board.ids, probes(position, index))
                studied[key] = [appraiser.expect(guess, packed) for guess in guesses]
            boards.append(studied[key])

    estimates = []
    for means in zip(*boards, strict=True):
        chances, *factors = zip(*means, strict=True)
        later = sum(term.coefficient * prod(row) for term, row in zip(terms, factors, strict=True))
        estimates.append(1 - min(1, sum(chances)) + later)
    return estimates


def probes(position: Position, board: int) -> list[int]:
    """Sample the other boards' likely candidates, which stand for the guesses to come."""
    others = [each.ids for each in position.open_boards if each is not position.boards[board]]
    likely = [
        ids[: bisect_left(ids, position.lexicon.likely) or None]
        for ids in others or [position.boards[board].ids]
    ]
    pools = (likely[index % len(likely)] for index in range(PROBE_COUNT))
    return [ids[index * len(ids) // PROBE_COUNT] for index, ids in enumerate(pools)]
