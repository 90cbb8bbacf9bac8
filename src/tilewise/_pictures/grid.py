"""Find where boards may be: squares of flat colour, of one size, at even steps."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from statistics import median

from tilewise._pictures.patches import flat_patches
from tilewise._pictures.picture import Box, Picture

# A dimmed board needs the first, to part its tiles; a noisy one the last, to keep each whole.
TOLERANCES = (5, 11, 22)
LEAST_SIDE = 10
MOST_PATCHES = 600  # The largest are kept, so a busy picture takes no longer than a plain one.
MOST_ROWS = 20
LEAST_PART = 0.12  # Of a tile's area.

Cell = tuple[int, int]  # Row and place.


@dataclass(frozen=True)
class Grid:
    first: Box  # The top left tile.
    step_x: float
    step_y: float
    rows: int
    places: int
    whole: dict[Cell, Box]  # The tiles that were seen as whole squares.
    parts: dict[Cell, Box]  # What was seen of some others.

    def box(self, row: int, place: int) -> Box:
        """Return where a tile belongs, seen or not."""
        return self.first.moved(place * self.step_x, row * self.step_y)

    @property
    def area(self) -> float:
        return len(self.whole) * self.step_x * self.step_y


def find_grids(picture: Picture) -> list[Grid]:
    """Return every grid, the largest first. One board may be found once for each tolerance."""
    grids: list[Grid] = []
    for tolerance in TOLERANCES:
        found = flat_patches(picture.plane, picture.width, tolerance, LEAST_SIDE**2 // 2)
        patches = sorted(map(Box._make, found), key=lambda box: -box.width * box.height)
        grids += _grids(patches[:MOST_PATCHES])
    return sorted(grids, key=lambda grid: -grid.area)


def _grids(patches: list[Box]) -> Iterator[Grid]:
    squares = [
        box for box in patches if box.width >= LEAST_SIDE and 0.8 < box.width / box.height < 1.5
    ]
    while squares:
        # An empty tile is found by its inside, which is smaller by its border.
        alike = [box for box in squares if _same_size(box, squares[0], 0.14)]
        cells = _linked(squares[0], alike)
        placed = set(cells.values())
        squares = [box for box in squares if box not in placed]
        if len(cells) >= 3 and len({place for _, place in cells}) > 1:
            grid = _fitted(cells, patches)
            if grid.whole:
                yield grid


def _same_size(one: Box, other: Box, within: float) -> bool:
    slack = within * other.width + 1
    return abs(one.width - other.width) <= slack and abs(one.height - other.height) <= slack


def _linked(start: Box, squares: list[Box]) -> dict[Cell, Box]:
    """Number the squares that whole steps lead to from `start`, over any hidden between."""
    centres = [(box.x, box.y, box) for box in squares]
    left, top, right, bottom = Box.around(start.x, start.y, 14 * start.width, 14 * start.width)
    around = [(x, y) for x, y, _ in centres if left < x < right and top < y < bottom]
    steps = _steps_across(around, start.width)
    cells = {(0, 0): start}
    if not steps:
        return cells
    step_x = median(steps)
    step_y = start.height + step_x - start.width
    queue = [(0, 0, start.x, start.y)]
    unplaced = {box: (x, y) for x, y, box in centres if box != start}
    for row, place, x, y in queue:
        for box, (other_x, other_y) in list(unplaced.items()):
            down, across = (other_y - y) / step_y, (other_x - x) / step_x
            rows, places = round(down), round(across)
            near = abs(rows) <= 4 if places == 0 else rows == 0 and abs(places) <= 4
            in_step = near and abs(down - rows) < 0.17 and abs(across - places) < 0.12
            if in_step and (cell := (row + rows, place + places)) not in cells:
                cells[cell] = box
                queue.append((*cell, *unplaced.pop(box)))
    return cells


def _steps_across(centres: list[tuple[float, float]], side: float) -> list[float]:
    """Return how far each square lies from any that may be next in its row."""
    centres = sorted(centres)
    steps = []
    for x, y in centres:
        first, end = bisect(centres, (x + 0.9 * side, inf)), bisect(centres, (x + 1.5 * side, -inf))
        steps += [right - x for right, level in centres[first:end] if abs(level - y) < 0.15 * side]
    return steps


def _fitted(cells: dict[Cell, Box], patches: list[Box]) -> Grid:
    """Fit even steps to the whole tiles, and widen the grid to take in the cut ones.

    The patches come largest first.
    """
    width = median(box.width for box in cells.values())
    height = median(box.height for box in cells.values())
    x, step_x = _line([(place, box.x) for (_, place), box in cells.items()], width)
    y, step_y = _line([(row, box.y) for (row, _), box in cells.items()], height + step_x - width)
    origin = Box.around(x, y, width, height)
    cut = {}
    whole = {cell: box for cell, box in cells.items() if _same_size(box, origin, 0.12)}
    for box in patches:
        if box.width * box.height < LEAST_PART * width * height:
            break
        row, place = round((box.y - y) / step_y), round((box.x - x) / step_x)
        home = origin.moved(place * step_x, row * step_y)
        if _is_part(box, home):
            cut[row, place] = box
        elif _same_size(box, home, 0.05) and abs(box.x - home.x) < 0.1 * width:
            whole.setdefault((row, place), box)  # The tiles of a winning row jump.
    rows = _span({row for row, _ in cells}, [row for row, _ in cut], 3)[:MOST_ROWS]
    beside = [place for row, place in cut | whole if row in rows]
    places = _span({place for _, place in cells}, beside, 1)

    def renumbered(boxes: dict[Cell, Box]) -> dict[Cell, Box]:
        return {
            (row - rows.start, place - places.start): box
            for (row, place), box in boxes.items()
            if row in rows and place in places
        }

    first = origin.moved(places.start * step_x, rows.start * step_y)
    return Grid(first, step_x, step_y, len(rows), len(places), renumbered(whole), renumbered(cut))


def _line(points: list[tuple[int, float]], lone_step: float) -> tuple[float, float]:
    """Return the start and step of a line through the points, unmoved by a few stray ones."""
    middles = {
        index: median(at for other, at in points if other == index) for index, _ in set(points)
    }
    slopes = [(middles[b] - middles[a]) / (b - a) for a in middles for b in middles if a < b]
    step = max(median(slopes), 1) if slopes else lone_step
    return median(at - index * step for index, at in points), step


def _is_part(box: Box, home: Box) -> bool:
    """Say whether a patch shares three sides with a tile, as one cut by an edge or toast does."""
    slack = 0.06 * home.width + 1
    shared = sum(abs(mine - theirs) <= slack for mine, theirs in zip(box, home, strict=True))
    return shared >= 3 and LEAST_PART < box.width * box.height / (home.width * home.height) < 1.2


def _span(sure: set[int], hints: list[int], needed: int) -> range:
    """Return the range of the sure numbers, and of those next to it with enough hints."""
    start, stop = min(sure), max(sure) + 1
    while hints.count(start - 1) >= needed:
        start -= 1
    while hints.count(stop) >= needed:
        stop += 1
    return range(start, stop)
