"""From pixels to clues."""

from string import ascii_lowercase, digits
from typing import NamedTuple

from tilewise._game.game import Game, position_of
from tilewise._pictures.doubts import Doubt, find_doubts
from tilewise._pictures.grid import Grid, find_grids
from tilewise._pictures.picture import Picture
from tilewise._pictures.settle import settle
from tilewise._pictures.tiles import Sighting, sight
from tilewise._rules import Clue
from tilewise._util.errors import TilewiseError

MOST_GRIDS = 9
KEYBOARD_PLACES = 7  # The shortest row of a keyboard.


class Reading(NamedTuple):
    """The submitted rows, and the tiles to check. A doubtful tile has its best reading."""

    clues: tuple[Clue, ...]
    doubts: tuple[Doubt, ...]


def read_pixels(pixels: bytes, width: int, height: int, game: Game | None = None) -> Reading:
    """Read the board in RGB or RGBA pixels, by the game's word list, length and scoring."""
    picture = Picture(pixels, width, height)
    game = game or Game()
    sighting = _find_board(picture, game.length, _letters(game.alphabet))
    tiles = [tile for row in sighting.rows for tile in row]
    if 2 * sum(tile.in_view < 0.5 for tile in tiles) > len(tiles):
        raise TilewiseError("most of the board is hidden: close what covers it, and try again")
    position = position_of(game)
    if len(position.boards) > 1:
        raise TilewiseError("a picture can be read only for a game of one board")
    verdicts = settle(sighting.rows, position)
    clues = tuple(Clue("".join(verdict.letters), verdict.marks) for verdict in verdicts)
    return Reading(clues, tuple(find_doubts(sighting, verdicts)))


def _letters(alphabet: str) -> str:
    letters = "".join(kind for kind in (ascii_lowercase, digits) if set(kind) & set(alphabet))
    if not letters:
        raise TilewiseError("only the letters A to Z and digits can be read from a picture")
    return letters


def _find_board(picture: Picture, length: int, letters: str) -> Sighting:
    grids = find_grids(picture)
    fitting = [grid for grid in grids if grid.places == length][:MOST_GRIDS]
    for grid in fitting:
        if any(_is_part_of(grid, other) for other in grids):
            continue
        if sighting := sight(picture, grid, letters):
            if any(_is_beside(other, grid) and sight(picture, other, letters) for other in fitting):
                raise TilewiseError("the picture has more than one board: crop it to one")
            return sighting
    for grid in grids[:1]:
        if grid.places == length:
            raise TilewiseError("the board in the picture has no submitted guess that can be read")
        if (grid.rows > 1 or grid.places < KEYBOARD_PLACES) and sight(picture, grid, letters):
            raise TilewiseError(
                f"the board in the picture shows {grid.places} tiles in a row, "
                f"but the game's words have {length}"
            )
    raise TilewiseError("no board was found in the picture")


def _is_part_of(grid: Grid, other: Grid) -> bool:
    """Say whether `other` is a better view of the same tiles, and a wider one."""
    row = (grid.first.y - other.first.y) / other.step_y
    place = (grid.first.x - other.first.x) / other.step_x
    inside = -0.5 < row < other.rows and -0.5 < place < other.places
    return inside and other.places > grid.places and other.area > 1.15 * grid.area


def _is_beside(other: Grid, grid: Grid) -> bool:
    apart = abs(other.first.x - grid.first.x) > (grid.places - 1) * grid.step_x
    return apart and other.area > grid.area / 3
