"""Posing a game's position as a problem to search."""

from array import array

from tilewise._game.position import Position
from tilewise._rules import MODES
from tilewise._search.problem import Problem


def pose(
    position: Position,
    *,
    guesses: "array[int] | None" = None,
    width: int = 0,
    surcharge: int = 0,
    toll: int = 0,
    screened: int = 0,
) -> Problem:
    """Return the problem of finishing a single-board game. `guesses` narrows the legal ones."""
    assert position.turns_left is not None
    return Problem(
        position.dictionary,
        position.boards[0].ids,
        position.legal_ids() if guesses is None else guesses,
        MODES.index(position.mode),
        position.turns_left,
        width=width,
        surcharge=surcharge,
        toll=toll,
        screened=screened,
    )
