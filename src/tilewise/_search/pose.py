"""Posing a game's position as a problem to search."""

from array import array

from tilewise._game import Game
from tilewise._rules import MODES
from tilewise._search.problem import Problem


def pose(
    game: Game,
    *,
    guesses: "array[int] | None" = None,
    width: int = 0,
    surcharge: int = 0,
    toll: int = 0,
) -> Problem:
    """Return the problem of finishing a single-board game. `guesses` narrows the legal ones."""
    assert game.turns_left is not None
    return Problem(
        game._dictionary,
        game.boards[0]._ids,
        game._legal_ids() if guesses is None else guesses,
        MODES.index(game.mode),
        game.turns_left,
        width=width,
        surcharge=surcharge,
        toll=toll,
    )
