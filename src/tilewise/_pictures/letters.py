"""Compare the ink on each tile with the glyphs, leaving out whatever covers it."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import median

from tilewise._pictures.colours import INSIDE, Paint, Palette, level
from tilewise._pictures.glyphs import CAP_HEIGHT, CAP_TOP, SIZE, load_glyphs
from tilewise._pictures.likeness import differences
from tilewise._pictures.picture import Box, Picture

SCAN = 56  # A tile is searched for its ink at this many pixels a side.
MARGIN = 3  # So many of them, at each side, never hold ink.
NUDGES = ((0, 0), (-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5))  # In a glyph's pixels.


@dataclass(frozen=True)
class Lettering:
    """How a board writes its letters. Lengths are in pixels."""

    rise: float  # From a tile's middle to the top of its capital.
    height: float
    level: float  # The ink's brightness.


class Face:
    """The front of a tile whose paint is known."""

    def __init__(self, picture: Picture, box: Box, paint: Paint, palette: Palette) -> None:
        self.picture, self.inside, self.fill = picture, box.scaled(INSIDE), level(paint.colour)
        scan = picture.levels(self.inside, SCAN)
        self.ink_level = max(min(scan), max(scan), key=lambda each: abs(each - self.fill))
        slack = max(1.5 * palette.slack(paint), 0.2 * abs(self.ink_level - self.fill))
        stained = scan.translate(_beyond(round(self.fill), round(slack)))
        # A toast or the picture's edge comes in from a side, and a letter touches none. So the
        # cover is where a row and a column that are both stained at an end cross.
        self.clear_rows = [_clear(row) for row in _rows(stained)]
        self.clear_columns = [_clear(column) for column in _columns(stained)]
        self.covered = not all(self.clear_rows) and not all(self.clear_columns)
        half = round(abs(self.ink_level - self.fill) / 2)
        inked = half > palette.faint and not self.covered
        self.ink = self._bounds(scan.translate(_beyond(round(self.fill), half))) if inked else None

    def compare(self, lettering: Lettering, letters: str) -> tuple[dict[str, float], float]:
        """Return each letter's difference from the ink, and the part of its place in view."""
        pixel = lettering.height / CAP_HEIGHT
        starts = [(self.inside.x, self.inside.y - lettering.rise)]
        if self.ink:
            starts.append((self.ink.x, self.ink.top))
        frames = [
            Box.around(x, top + (SIZE / 2 - CAP_TOP) * pixel, SIZE * pixel, SIZE * pixel)
            for x, top in starts
        ]
        windows = frames[:-1] + [frames[-1].moved(x * pixel, y * pixel) for x, y in NUDGES]
        shades = _shades(round(self.fill), round(self.ink_level if self.ink else lettering.level))
        views = [self.picture.levels(window, SIZE).translate(shades) for window in windows]
        seen = self._seen(frames[0])
        names, glyphs = load_glyphs(letters)
        # Of a letter's fonts, the nearest is sorted last and so stays.
        found = sorted(zip(differences(views, seen, glyphs), names, strict=True), reverse=True)
        middle = b"".join(
            seen[row * SIZE :][CAP_TOP : SIZE - CAP_TOP]
            for row in range(CAP_TOP, CAP_TOP + CAP_HEIGHT)
        )
        return {name: value for value, name in found}, middle.count(255) / len(middle)

    def _seen(self, frame: Box) -> bytes:
        """Return the plane that is 255 where the frame shows the tile."""

        def clear(lines: list[bool], offset: float, scale: float) -> list[bool]:
            # A line's neighbours must be clear too, since a cover's edge is blurred.
            edges = [min(max(offset + scale * at / SIZE, 0), 0.99) for at in range(SIZE + 1)]
            return [
                all(lines[max(int(edges[at] * SCAN) - 1, 0) : int(edges[at + 1] * SCAN) + 2])
                for at in range(SIZE)
            ]

        left, top, width, height = *self.inside[:2], self.inside.width, self.inside.height
        rows = clear(self.clear_rows, (frame.top - top) / height, frame.height / height)
        columns = clear(self.clear_columns, (frame.left - left) / width, frame.width / width)
        crossed = bytes(255 * column for column in columns)
        return b"".join(b"\xff" * SIZE if row else crossed for row in rows)

    def _bounds(self, ink: bytes) -> Box | None:
        rows = [at for at, row in enumerate(_rows(ink)) if 1 in row]
        columns = [at for at, column in enumerate(_columns(ink)) if 1 in column]
        if len(rows) < SCAN / 6:
            return None
        wide, tall = self.inside.width / SCAN, self.inside.height / SCAN
        box = Box(
            columns[0] * wide, rows[0] * tall, (columns[-1] + 1) * wide, (rows[-1] + 1) * tall
        )
        return box.moved(self.inside.left, self.inside.top)


def lettering_of(faces: list[Face]) -> Lettering | None:
    """Return what is usual among the letters in full view, or None if there are too few."""
    inked = [(face, face.ink) for face in faces if face.ink]
    if len(inked) < 2:
        return None
    return Lettering(
        median(face.inside.y - ink.top for face, ink in inked),
        median(ink.height for _, ink in inked),
        median(face.ink_level for face, _ in inked),
    )


def _rows(plane: bytes) -> list[bytes]:
    return [plane[start : start + SCAN] for start in range(0, len(plane), SCAN)]


def _columns(plane: bytes) -> list[bytes]:
    return [plane[start::SCAN] for start in range(SCAN)]


def _clear(line: bytes) -> bool:
    return 0 in line[:MARGIN] and 0 in line[-MARGIN:]


@lru_cache(maxsize=256)
def _beyond(fill: int, slack: int) -> bytes:
    return bytes(abs(value - fill) > slack for value in range(256))


@lru_cache(maxsize=256)
def _shades(fill: int, ink: int) -> bytes:
    """Return the table from brightness to ink, 0 on the fill and 255 on a stroke."""
    span = ink - fill or 1
    return bytes(min(max(255 * (value - fill) // span, 0), 255) for value in range(256))
