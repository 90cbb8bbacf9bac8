"""Read a board from a screenshot.

`grid` finds squares at even steps, `colours` and `letters` look at each tile, `settle` chooses
words with the help of the word list and the marks, and `doubts` says what the user should check.
"""

import warnings

from tilewise._game.game import Game
from tilewise._pictures.doubts import Doubt
from tilewise._pictures.files import ImageSource, decode
from tilewise._pictures.reader import Reading, read_pixels
from tilewise._rules import Clue

__all__ = ["Doubt", "Reading", "read_board", "read_picture", "read_pixels"]


def read_board(image: ImageSource) -> tuple[Clue, ...]:
    """Return the submitted rows of the board in a screenshot, given as a path or a file's bytes.

    Each doubtful or hidden tile gets its best reading and a warning. A picture with no board
    raises TilewiseError. This needs the extra `images`.
    """
    reading = read_picture(image)
    for doubt in reading.doubts:
        warnings.warn(doubt.sentence, stacklevel=2)
    return reading.clues


def read_picture(image: ImageSource, game: Game | None = None) -> Reading:
    """Read the board in a picture file, by the game's word list, length and scoring."""
    return read_pixels(*decode(image), game)
