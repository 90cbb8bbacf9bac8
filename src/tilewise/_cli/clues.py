"""The game that a command line describes."""

from collections.abc import Sequence
from contextlib import suppress

from tilewise._cli.request import Request
from tilewise._game import Game
from tilewise._util.errors import TilewiseError


def game_after(arguments: Sequence[str], request: Request) -> Game:
    """Return a new game, after the clues that the arguments give."""
    game = request.new_game()
    if request.image is None and (request.notation == "marks" or not arguments):
        with suppress(TilewiseError):  # Plain clues need not wait for the other readers to load.
            return game.after(*arguments)
    from tilewise._cli.given import given_rows

    game, given = given_rows(game, arguments, request)
    for guess, marks in given.rows:
        game = game.after((guess, marks) if guess and marks else guess or "")
    return game
