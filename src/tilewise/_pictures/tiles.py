"""What the tiles of a grid look like, before any word list has a say."""

from dataclasses import dataclass
from statistics import median

from tilewise._pictures.colours import BLANK, Palette
from tilewise._pictures.grid import Grid
from tilewise._pictures.letters import Face, Lettering, lettering_of
from tilewise._pictures.picture import Box, Picture
from tilewise._rules import GREEN
from tilewise._util.errors import TilewiseError

USUAL_ROWS = 6
STRIP = 32  # Samples from the top of a tile to its bottom.
UNLIKE = 0.25  # Ink that differs by more from every glyph is no letter that we know.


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


def sight(picture: Picture, grid: Grid, letters: str) -> Sighting | None:
    """Return the grid's submitted rows, or None if it has no coloured tiles with letters."""
    palette = Palette(picture, grid)
    if palette.colourless:
        raise TilewiseError("the picture is in black and white, so its marks cannot be told apart")
    places = range(grid.places)
    rows: list[list[Face | None]] = []
    submitted, blank = [], []
    for row in range(grid.rows):
        boxes = [
            grid.whole.get((row, place)) or _landed(grid.box(row, place), palette)
            for place in places
        ]
        rows.append([_face(box, palette) for box in boxes])
        empty = sum((row, place) in grid.whole and not rows[row][place] for place in places)
        painted = sum(map(bool, rows[row]))
        if painted > empty:
            submitted.append(row)
            if all(face and face.paint.mark == GREEN for face in rows[row]):
                break
        elif empty > grid.places / 2:
            blank.append(row)
            if submitted:
                break
    if not submitted:
        return None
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
    return Sighting(tiles, above, below)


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
