"""What the tiles of a grid look like, before any word list has a say."""

from dataclasses import dataclass
from statistics import median

from tilewise._pictures.colours import BLANK, Palette
from tilewise._pictures.grid import Grid
from tilewise._pictures.letters import Face, lettering_of
from tilewise._pictures.picture import Picture

USUAL_ROWS = 6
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
    places = range(grid.places)
    rows: list[list[tuple[str, Face] | None]] = []
    submitted, blank = [], []
    for row in range(grid.rows):
        boxes = [grid.whole.get((row, place)) or grid.box(row, place) for place in places]
        paints = [palette.paint(box) for box in boxes]
        rows.append(
            [
                (paint.mark, Face(picture, box, paint, palette))
                if paint and paint.mark != BLANK
                else None
                for box, paint in zip(boxes, paints, strict=True)
            ]
        )
        empty = sum((row, place) in grid.whole and not rows[row][place] for place in places)
        painted = sum(map(bool, rows[row]))
        if painted > empty:
            submitted.append(row)
        elif empty > grid.places / 2:
            blank.append(row)
            if submitted:
                break
    if not submitted:
        return None
    rows = rows[submitted[0] : submitted[-1] + 1]
    lettering = lettering_of([each[1] for row in rows for each in row if each])
    if not lettering:
        return None
    hidden = Tile(None, dict.fromkeys(letters, 0), 0)
    tiles = [
        [Tile(each[0], *each[1].compare(lettering, letters)) if each else hidden for each in row]
        for row in rows
    ]
    misfits = [tile.misfit for row in tiles for tile in row if tile.in_view == 1]
    if not misfits or median(misfits) > UNLIKE:
        return None

    def covered(row: int) -> bool:
        if row in blank or (grid.rows >= USUAL_ROWS and row not in range(grid.rows)):
            return False
        boxes = [grid.box(row, place) for place in places]
        paints = [palette.paint(box) for box in boxes if picture.holds(box.x, box.y)]
        return sum(not paint or paint.mark != BLANK for paint in paints) > grid.places / 2

    return Sighting(tiles, covered(submitted[0] - 1), covered(submitted[-1] + 1))
