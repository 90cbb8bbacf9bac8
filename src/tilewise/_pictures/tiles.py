"""What the tiles of a grid look like, before any word list has a say."""

from dataclasses import dataclass
from math import dist
from statistics import median

from tilewise._pictures.colours import BLANK, Palette
from tilewise._pictures.grid import Grid
from tilewise._pictures.letters import Face, Lettering, lettering_of
from tilewise._pictures.picture import Box, Picture
from tilewise._pictures.tint import ink_of, is_same_ink
from tilewise._rules import GREEN
from tilewise._util.errors import TilewiseError

USUAL_ROWS = 6
STRIP = 32  # Samples from the top of a tile to its bottom.
UNLIKE = 0.25  # Ink that differs by more from every glyph is no letter that we know.
SAME_PAINT = 12  # Two colours this near are one.
SEVERAL_BOARDS = "the picture has more than one board: crop it to one"


@dataclass(frozen=True)
class Tile:
    mark: str | None  # None if its colour is hidden.
    differences: dict[str, float]  # Of each letter from its ink.
    in_view: float  # The part of its letter's place that nothing covers.

    @property
    def misfit(self) -> float:
        return min(self.differences.values())


@dataclass(frozen=True)
class Sighting:
    """A board's submitted rows."""

    rows: list[list[Tile]]
    covered_above: bool  # Something lies where an earlier row may be.
    covered_below: bool
    may_be_typed: bool  # The last row has the colour of the empty tiles.


def sight(picture: Picture, grid: Grid, letters: str) -> Sighting | None:
    """Return the grid's submitted rows, or None if it has no coloured tiles with letters."""
    palette = Palette(picture, grid)
    if palette.colourless:
        raise TilewiseError("the picture is in black and white, so its marks cannot be told apart")
    places = range(grid.places)
    rows: list[list[Face | None]] = []
    painted, blank, bare = [], [], []
    for row in range(grid.rows):
        boxes = [
            grid.whole.get((row, place)) or _landed(grid.box(row, place), palette)
            for place in places
        ]
        rows.append([_face(box, palette) for box in boxes])
        whole = [rows[row][place] for place in places if (row, place) in grid.whole]
        faces, empty = list(filter(None, rows[row])), whole.count(None)
        if len(whole) > grid.places / 2 and all(face and face.is_bare for face in whole):
            bare += faces  # In some games an empty tile is not of the page's colour.
            blank.append(row)
        elif len(faces) > empty:
            painted.append(row)
        elif empty > grid.places / 2:
            blank.append(row)
    if not painted:
        return None
    ends = [row for row in painted if all(face and face.paint.mark == GREEN for face in rows[row])]
    end = min([*ends, *(row for row in blank if row > painted[0]), grid.rows])
    submitted = [row for row in painted if row <= end]
    _require_marked_tiles(picture, [face for row in painted for face in rows[row] if face], bare)
    if any(_is_lettered(row) for row in rows[end + 1 :]):
        raise TilewiseError(SEVERAL_BOARDS)
    rows = rows[submitted[0] : submitted[-1] + 1]
    lettering = lettering_of([face for row in rows for face in row if face])
    if not lettering:
        return None
    tiles = [_compared(row, lettering, letters) for row in rows]
    misfits = [tile.misfit for row in tiles for tile in row if tile.in_view == 1]
    if not misfits or median(misfits) > UNLIKE:
        return None
    if any(face.ink and palette.is_odd(face.paint) for row in rows for face in row if face):
        raise TilewiseError("the board's colours are inverted, tinted or drawn over: take it again")
    above, below = (
        row not in blank and _is_covered(row, grid, palette)
        for row in (submitted[0] - 1, submitted[-1] + 1)
    )
    is_typed = bool(bare) and all(face and _is_like(face, bare[0]) for face in rows[-1])
    return Sighting(tiles, above, below, is_typed)


def _is_lettered(row: list[Face | None]) -> bool:
    return sum(bool(face and face.ink) for face in row) > len(row) / 2


def _is_like(one: Face, other: Face) -> bool:
    return dist(one.paint.colour, other.paint.colour) < SAME_PAINT


def _require_marked_tiles(picture: Picture, faces: list[Face], bare: list[Face]) -> None:
    """Refuse a board whose tiles all look alike, and whose letters' colours may be the marks."""
    inked = [face for face in faces if face.ink]
    if not inked or not all(_is_like(face, inked[0]) for face in inked):
        return
    inks = [ink_of(picture, face.box) for face in inked]
    if (bare and _is_like(bare[0], inked[0])) or not all(is_same_ink(inks[0], ink) for ink in inks):
        raise TilewiseError("the tiles are all of one colour, so their marks cannot be read")


def _face(box: Box, palette: Palette) -> Face | None:
    paint = palette.paint(box)
    return Face(box, paint, palette) if paint and paint.mark != BLANK else None


def _compared(row: list[Face | None], lettering: Lettering, letters: str) -> list[Tile]:
    hidden = Tile(None, dict.fromkeys(letters, 0), 0)
    faces = [face for face in row if face]
    return [
        Tile(face.paint.mark, *face.compare(lettering, faces, letters)) if face else hidden
        for face in row
    ]


def _is_covered(row: int, grid: Grid, palette: Palette) -> bool:
    """Say whether a row that was not read, and is not plainly empty, may hold a guess."""
    inside = row in range(grid.rows)
    if not inside and grid.rows >= USUAL_ROWS:
        return False
    boxes = [grid.box(row, place) for place in range(grid.places)]
    paints = [palette.paint(box) for box in boxes if inside or palette.picture.holds(box.x, box.y)]
    return sum(not paint or paint.mark != BLANK for paint in paints) > grid.places / 2


def _landed(box: Box, palette: Palette) -> Box:
    """Follow a winning tile that has jumped into the green one above, by its bottom edge."""
    strip = Box.around(box.x - 0.36 * box.width, box.y, 1, box.height)
    if palette.picture.clip(strip) != strip:
        return box
    marks = [palette.mark(each) for each in palette.picture.colours(strip, STRIP)[::STRIP]]
    green = next((at for at, mark in enumerate(marks) if mark != GREEN), STRIP)
    jumped = green > 0.4 * STRIP and marks[-1] == BLANK and GREEN not in marks[green:]
    return box.moved(0, (green / STRIP - 1) * box.height) if jumped else box
