"""Tell each tile's mark from its colour, in any theme and at any brightness."""

from collections import Counter
from collections.abc import Iterable
from colorsys import rgb_to_hsv
from statistics import median
from typing import NamedTuple

from tilewise._pictures.grid import Grid
from tilewise._pictures.picture import Box, Colour, Picture
from tilewise._pictures.raster import ranked
from tilewise._rules import GREEN, GREY, YELLOW

BLANK = " "  # The page's own colour: an empty tile, or one that is typed but not submitted.
INSIDE = 0.86  # The part of a tile's side that is clear of its border.
SAMPLES = 12
EVEN = 20  # Brightness varies by less than this over a tile's paint.

# Where each range of hues ends, in degrees: orange, yellow, green, blue and purple, red.
HUES = ((34, GREEN), (74, YELLOW), (180, GREEN), (340, YELLOW), (361, GREEN))
ONE_HUE = 40  # Tiles of one mark differ by fewer degrees than this.


class Paint(NamedTuple):
    mark: str  # Or BLANK.
    colour: Colour


class Samples(NamedTuple):
    """The colours across a box. Flat paint has few different ones."""

    counts: Counter[Colour]
    middle: Colour

    @property
    def is_even(self) -> bool:
        """Whether most are about as bright as the middle one."""
        enough, usual = 0.55 * SAMPLES**2, level(self.middle)
        near = (count for each, count in self.counts.items() if abs(level(each) - usual) < EVEN)
        return self.counts[self.middle] > enough or sum(near) > enough


class Palette:
    """The colours of one board, learnt from the tiles that were found."""

    def __init__(self, picture: Picture, grid: Grid) -> None:
        self.picture = picture
        self._sampled: dict[Box, Samples] = {}
        self._marks: dict[Colour, str] = {}
        self.page = page_colour(picture, grid)
        whole, parts = self._fills(grid.whole.values()), self._fills(grid.parts.values())
        contrast = max((abs(level(each) - level(self.page)) for each in whole + parts), default=0)
        self.faint = max(4, 0.1 * contrast)

        def marked(fills: list[Colour], mark: str) -> list[Colour]:
            return [fill for fill in fills if self.mark(fill) == mark]

        # What looks like part of a tile may be a toast, so whole tiles are trusted first.
        self.paints = [Paint(BLANK, self.page)] + [
            Paint(mark, _middle(fills))
            for mark in (GREY, YELLOW, GREEN)
            if (fills := marked(whole, mark) or marked(parts, mark))
        ]
        # With no colour at all, tiles of several greys are a black-and-white copy.
        greys = sorted(map(level, marked(whole, GREY)))
        uneven = len(greys) > 3 and greys[-2] - greys[1] > 1.2 * self.faint
        self.colourless = uneven and self.paints[-1].mark == GREY

    def is_odd(self, paint: Paint) -> bool:
        """Say whether a coloured paint has another hue than the other tiles of its mark."""
        hue = _hue(self._shift(paint.colour))
        return paint.mark in (YELLOW, GREEN) and any(
            abs((hue - _hue(self._shift(usual.colour)) + 180) % 360 - 180) > ONE_HUE
            for usual in self.paints
            if usual.mark == paint.mark
        )

    def paint(self, box: Box) -> Paint | None:
        """Return the paint that shows in a box, or None if something else covers it all."""
        samples, fill = self._samples(box)
        plain = Paint(self.mark(fill), fill)
        usual = next((each for each in self.paints if each.mark == plain.mark), None)
        if plain.mark != BLANK and self._shows(plain, samples, 0.6):
            # A toast is as colourless as a grey tile, but far from it in brightness.
            familiar = usual and _apart(fill, usual.colour) <= 2 * self.slack(usual)
            if familiar or plain.mark != GREY:
                return plain
        # A toast or a dialog may be of the page's colour, so a little paint outweighs it.
        page, *paints = self.paints
        blank = self._shows(page, samples, 0.5)
        shown = max((self._showing(paint, samples) for paint in paints), key=len, default=[])
        if len(shown) >= SAMPLES * (2.5 if blank else 0.9):
            return Paint(self.mark(_middle(shown)), _middle(shown))
        return page if blank else None

    def slack(self, paint: Paint) -> float:
        """Return how far noise may move a pixel of this paint."""
        return max(self.faint, 0.2 * abs(level(paint.colour) - level(self.page)))

    def _fills(self, boxes: Iterable[Box]) -> list[Colour]:
        """Return the colour of each box that is mostly of one, and so is not half covered."""
        return [samples.middle for samples in map(self._samples, boxes) if samples.is_even]

    def _samples(self, box: Box) -> Samples:
        if box not in self._sampled:
            colours = self.picture.colours(self.picture.clip(box.scaled(INSIDE)), SAMPLES)
            self._sampled[box] = Samples(Counter(colours), _middle(colours))
        return self._sampled[box]

    def _shows(self, paint: Paint, samples: Counter[Colour], share: float) -> bool:
        """Say whether more than this share of the samples show the paint."""
        wanted = share * SAMPLES**2
        return samples[paint.colour] > wanted or len(self._showing(paint, samples)) > wanted

    def _showing(self, paint: Paint, samples: Counter[Colour]) -> list[Colour]:
        slack = self.slack(paint)
        showing = []
        for each, count in samples.items():
            if _apart(each, paint.colour) <= slack and self.mark(each) == paint.mark:
                showing += [each] * count
        return showing

    def mark(self, fill: Colour) -> str:
        if fill not in self._marks:
            self._marks[fill] = self._judge(fill)
        return self._marks[fill]

    def _judge(self, fill: Colour) -> str:
        shift = self._shift(fill)
        tint, contrast = max(shift) - min(shift), abs(level(fill) - level(self.page))
        if max(contrast, tint / 3) <= self.faint:
            return BLANK
        hue = _hue(shift)
        slate = 180 < hue < 260 and tint < 0.5 * contrast
        warm = hue < HUES[0][0] and tint < 0.75 * contrast  # Grey, under a night-light filter.
        if slate or warm or tint < max(0.3 * contrast, 1.5 * self.faint):
            return GREY
        return next(mark for end, mark in HUES if hue < end)

    def _shift(self, fill: Colour) -> list[int]:
        """Dimming scales every difference from the page alike, and leaves hues as they are."""
        return [mine - page for mine, page in zip(fill, self.page, strict=True)]


def _hue(shift: list[int]) -> float:
    return 360 * rgb_to_hsv(*(band - min(shift) + 1 for band in shift))[0]


def level(colour: Colour) -> float:
    return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) / 256


def _apart(one: Colour, other: Colour) -> float:
    """Brightness counts in full and tint by a third, since JPEG smears tints."""
    red, green, blue = one[0] - other[0], one[1] - other[1], one[2] - other[2]
    tint = max(red, green, blue) - min(red, green, blue)
    return max(abs(level((red, green, blue))), tint / 3)


def _middle(colours: Iterable[Colour]) -> Colour:
    return tuple(ranked(bytes(band), (len(band) - 1) // 2) for band in zip(*colours, strict=True))


def page_colour(picture: Picture, grid: Grid) -> Colour:
    """Look just outside the board; in a tight crop, where four tiles meet."""
    x, y = grid.first.x, grid.first.y
    across, down = range(grid.places), range(grid.rows)
    beside = [(place, row) for place in (-0.62, grid.places - 0.38) for row in down]
    beyond = [(place, row) for row in (-0.62, grid.rows - 0.38) for place in across]
    between = [(place + 0.5, row + 0.5) for place in across[:-1] for row in down[:-1] or [-0.5]]

    def colours(spots: Iterable[tuple[float, float]]) -> list[Colour]:
        points = [(x + place * grid.step_x, y + row * grid.step_y) for place, row in spots]
        inside = [point for point in points if picture.holds(*point)]
        return [picture.colours(Box.around(*point, 1, 1), 1)[0] for point in inside]

    outer, inner = colours([*beside, *beyond]), colours(between)
    if not inner:
        return _middle(outer or [(0, 0, 0)])
    # Narrow gaps are blurred with their tiles, but they tell the page from a frame around it.
    gap = median(map(level, inner))
    return _middle([each for each in outer if abs(level(each) - gap) < 50] or inner)
