"""A game: its lists, its rules and the clues so far.

`Game` and `Board` are the public values. The engine works on the `Position` inside a game, and
the terminal and the page use the functions of `frontend` instead.
"""

from tilewise._game.board import Board
from tilewise._game.game import Game

__all__ = ["Board", "Game"]
