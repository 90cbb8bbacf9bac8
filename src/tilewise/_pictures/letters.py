"""Compare the ink on each tile with the glyphs, leaving out whatever covers it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import floor
from operator import itemgetter
from statistics import median

from tilewise._pictures.colours import INSIDE, Paint, Palette, level
from tilewise._pictures.glyphs import CAP_HEIGHT, CAP_TOP, SIZE, load_glyphs
from tilewise._pictures.likeness import differences
from tilewise._pictures.picture import Box
from tilewise._pictures.raster import free_lines, peaks, ranked

SCAN = 56  # A tile is searched for its ink at this many pixels a side.
MARGIN = 3  # So many of them, at each side, never hold ink.
LETTER_PLACE = 0.55  # The part of a tile's side that a letter may reach.
NUDGES = ((0, 0), (-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5))  # In a glyph's pixels.


@dataclass(frozen=True)
class Lettering:
    """How a board writes its letters. Lengths are in pixels."""

    rise: float  # From a tile's middle to the top of its capital.
    height: float
    level: float  # The ink's brightness.


class Face:
    """The front of a tile whose paint is known."""

    def __init__(self, box: Box, paint: Paint, palette: Palette) -> None:
        picture = palette.picture
        self.picture, self.box, self.paint = picture, box, paint
        self.fill = level(paint.colour)
        self.inside = picture.clip(box.scaled(INSIDE))
        scan = picture.levels(self.inside, SCAN)
        extremes = ranked(scan, 0), ranked(scan, len(scan) - 1)
        self.ink_level = max(extremes, key=lambda each: abs(each - self.fill))
        slack = max(1.5 * palette.slack(paint), 0.2 * abs(self.ink_level - self.fill))
        stained = scan.translate(_beyond(round(self.fill), round(slack)))
        # A toast comes in from a side, and a letter touches none. So the cover is
        # where a row and a column that are both stained at an end cross.
        self.clear_rows, self.clear_columns = map(_clear, free_lines(stained, SCAN, MARGIN))
        covered = 0 in self.clear_rows and 0 in self.clear_columns
        cut = picture.clip(box.scaled(LETTER_PLACE)) != box.scaled(LETTER_PLACE)
        self.is_bare = abs(self.ink_level - self.fill) <= 2 * palette.faint
        inked = not (self.is_bare or covered or cut)
        shades = _shades(round(self.fill), self.ink_level)
        self.ink = self._bounds(scan.translate(shades)) if inked else None

    def compare(
        self, lettering: Lettering, row: "list[Face]", letters: str
    ) -> tuple[dict[str, float], float]:
        """Return each letter's difference from the ink, and the part of its place in view."""
        pixel = lettering.height / CAP_HEIGHT
        # A sliver of a letter is read only if its place is exact, which its neighbours tell best.
        tops = [face.ink.top for face in row if face.ink and abs(face.box.y - self.box.y) < pixel]
        starts = [(self.box.x, median(tops or [self.box.y - lettering.rise]))]
        if self.ink:
            starts.append((self.ink.x, self.ink.top))
        frames = [
            Box.around(x, top + (SIZE / 2 - CAP_TOP) * pixel, SIZE * pixel, SIZE * pixel)
            for x, top in starts
        ]
        # A nudge up or down would bring a toast's edge into view.
        nudges = NUDGES if self.ink else NUDGES[:3]
        windows = frames[:-1] + [frames[-1].moved(x * pixel, y * pixel) for x, y in nudges]
        shades = _shades(round(self.fill), round(self.ink_level if self.ink else lettering.level))
        views = [self.picture.levels(window, SIZE).translate(shades) for window in windows]
        seen = self._seen(frames[0])
        names, glyphs = load_glyphs(letters)
        # Of a letter's fonts, the nearest is sorted last and so stays.
        found = zip(names, differences(views, seen, glyphs), strict=True)
        nearest = dict(sorted(found, key=itemgetter(1), reverse=True))
        middle = b"".join(
            seen[row * SIZE :][CAP_TOP : SIZE - CAP_TOP]
            for row in range(CAP_TOP, CAP_TOP + CAP_HEIGHT)
        )
        return nearest, middle.count(255) / len(middle)

    def _seen(self, frame: Box) -> bytes:
        """Return the plane that is 255 where the frame shows the tile."""
        inside = self.inside
        rows = _spans(frame.top, frame.height, inside.top, inside.height)
        columns = _spans(frame.left, frame.width, inside.left, inside.width)
        if all(rows + columns) and 0 not in self.clear_rows:
            return b"\xff" * SIZE**2
        within = bytes(255 * bool(span) for span in columns)
        crossed = bytes(255 * _all_clear(span, self.clear_columns) for span in columns)
        return b"".join(
            within if _all_clear(span, self.clear_rows) else crossed if span else bytes(SIZE)
            for span in rows
        )

    def _bounds(self, ink: bytes) -> Box | None:
        rows, columns = peaks(ink, SCAN, 1)
        if max(rows) < 128:
            return None
        (top, bottom), (left, right) = _extent(rows), _extent(columns)
        if bottom - top < SCAN / 6:
            return None
        wide, tall = self.inside.width / SCAN, self.inside.height / SCAN
        box = Box(left * wide, top * tall, right * wide, bottom * tall)
        return box.moved(self.inside.left, self.inside.top)


def lettering_of(faces: list[Face]) -> Lettering | None:
    """Return what is usual among the letters in full view, or None if there are too few."""
    inked = [(face, face.ink) for face in faces if face.ink]
    if len(inked) < 2:
        return None
    return Lettering(
        median(face.box.y - ink.top for face, ink in inked),
        median(ink.height for _, ink in inked),
        median(face.ink_level for face, _ in inked),
    )


def _spans(start: float, length: float, scan_start: float, scan_length: float) -> list[range]:
    """Return the scan's lines under each line of a glyph's frame: none if it is off the scan."""
    edges = [
        floor((start + length * at / SIZE - scan_start) / scan_length * SCAN)
        for at in range(SIZE + 1)
    ]
    return [range(a, b + 1) if a >= 0 and b < SCAN else range(0) for a, b in pairwise(edges)]


def _all_clear(span: range, clear: bytes) -> bool:
    return bool(span) and 0 not in clear[span.start : span.stop]


def _extent(ink: bytes) -> tuple[float, float]:
    """Return where the ink first and last passes half strength, to a fraction of a line."""

    def start(ink: bytes) -> float:
        at = next(at for at, strength in enumerate(ink) if strength > 127)
        return at - 0.5 + (127.5 - ink[at - 1]) / (ink[at] - ink[at - 1])

    return start(ink), len(ink) - start(ink[::-1])


def _clear(free: bytes) -> bytes:
    """Keep only the long runs of free lines, since a toast's text may be as dark as the tile."""
    return b"\0".join(run if len(run) >= SCAN / 6 else bytes(len(run)) for run in free.split(b"\0"))


@lru_cache(maxsize=256)
def _beyond(fill: int, slack: int) -> bytes:
    return bytes(abs(value - fill) > slack for value in range(256))


@lru_cache(maxsize=256)
def _shades(fill: int, ink: int) -> bytes:
    """Return the table from brightness to ink, 0 on the fill and 255 on a stroke."""
    span = ink - fill or 1
    return bytes(min(max(255 * (value - fill) // span, 0), 255) for value in range(256))
