"""From pixels to clues."""

from string import ascii_lowercase, digits
from typing import NamedTuple

from tilewise._game.game import Game, position_of
from tilewise._pictures.doubts import Doubt, find_doubts
from tilewise._pictures.grid import Grid, find_grids
from tilewise._pictures.picture import Picture
from tilewise._pictures.settle import settle
from tilewise._pictures.tiles import SEVERAL_BOARDS, Sighting, sight
from tilewise._pictures.tint import tint_of
from tilewise._rules import Clue
from tilewise._util.errors import TilewiseError

MOST_GRIDS = 9
KEYBOARD_PLACES = 7  # The shortest row of a keyboard.
KEYBOARD_ROWS = 3


class Reading(NamedTuple):
    """The submitted rows, and the tiles to check. A doubtful tile has its best reading."""

    clues: tuple[Clue, ...]
    doubts: tuple[Doubt, ...]


def read_pixels(pixels: bytes, width: int, height: int, game: Game | None = None) -> Reading:
    """Read the board in RGB or RGBA pixels, by the game's word list, length and scoring."""
    picture = Picture(pixels, width, height)
    game = game or Game()
    letters, grids = _letters(game.alphabet), find_grids(picture)
    if tint := grids and tint_of(picture, grids[0]):
        picture = picture.balanced(tint.black, tint.white)
        grids = find_grids(picture)
    sighting = _find_board(picture, grids, game.length, letters)
    tiles = [tile for row in sighting.rows for tile in row]
    if 2 * sum(tile.in_view < 0.5 for tile in tiles) > len(tiles):
        raise TilewiseError("most of the board is hidden: close what covers it, and try again")
    position = position_of(game)
    if len(position.boards) > 1:
        raise TilewiseError("a picture can be read only for a game of one board")
    verdicts = settle(sighting.rows, position)
    clues = tuple(Clue("".join(verdict.letters), verdict.marks) for verdict in verdicts)
    doubts = tuple(find_doubts(sighting, verdicts))
    if tint and not tint.is_sure:
        doubts += (Doubt(0, 0, "marks", "The picture is strongly tinted; check every colour."),)
    return Reading(clues, doubts)


def _letters(alphabet: str) -> str:
    letters = "".join(kind for kind in (ascii_lowercase, digits) if set(kind) & set(alphabet))
    if not letters:
        raise TilewiseError("only the letters A to Z and digits can be read from a picture")
    return letters


def _find_board(picture: Picture, grids: list[Grid], length: int, letters: str) -> Sighting:
    fitting = [grid for grid in grids if grid.places == length][:MOST_GRIDS]
    for grid in fitting:
        if any(_is_part_of(grid, other) for other in grids):
            continue
        if sighting := sight(picture, grid, letters):
            others = [other for other in grids if _is_apart(other, grid)][:MOST_GRIDS]
            if any(_is_board(picture, other, letters) for other in others):
                raise TilewiseError(SEVERAL_BOARDS)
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


def _is_apart(other: Grid, grid: Grid) -> bool:
    """Say whether `other` may be a board, and lies mostly outside this one."""
    first, last = grid.first, grid.box(grid.rows - 1, grid.places - 1)
    outside = sum(
        not (first.left < box.x < last.right and first.top < box.y < last.bottom)
        for box in other.whole.values()
    )
    # A grid may take in part of the board beside it. A keyboard is as wide, but of smaller keys.
    is_keyboard = other.places >= KEYBOARD_PLACES and other.step_x < 0.85 * grid.step_x
    is_like = other.places >= grid.places - 1 and (other.rows > KEYBOARD_ROWS or not is_keyboard)
    return is_like and outside >= max(grid.places, len(other.whole) / 2)


def _is_board(picture: Picture, grid: Grid, letters: str) -> bool:
    try:
        return sight(picture, grid, letters) is not None
    except TilewiseError:  # Such as a keyboard's keys, in several greys.
        return False
