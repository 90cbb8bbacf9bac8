"""Notice a night-light filter or another tint, going by letters that ought to be white."""

from math import dist, hypot
from typing import NamedTuple

from tilewise._pictures.colours import level, page_colour
from tilewise._pictures.grid import Grid
from tilewise._pictures.letters import LETTER_PLACE
from tilewise._pictures.picture import Box, Colour, Picture
from tilewise._util.errors import TilewiseError

SAMPLES = 16
MOST_TILES = 30
LEAST_CONTRAST = 25  # Of a letter's brightness with its tile's.
# The weakest band of white, as a share of the strongest.
SLIGHT_TINT, STRONG_TINT, STRONGEST_TINT = 0.85, 0.7, 0.15


class Tint(NamedTuple):
    """What black and white have become."""

    black: Colour
    white: Colour
    is_sure: bool  # A light page does not show what became of black.


class Ink(NamedTuple):
    colour: Colour
    fill: Colour  # The tile's, around it.

    @property
    def shift(self) -> list[float]:
        """The way from the fill to the ink, of length one. Blur does not turn it."""
        way = [ink - fill for ink, fill in zip(self.colour, self.fill, strict=True)]
        return [band / (hypot(*way) or 1) for band in way]


def ink_of(picture: Picture, tile: Box) -> Ink:
    colours = picture.colours(picture.clip(tile.scaled(LETTER_PLACE)), SAMPLES)
    fill = sorted(colours, key=level)[len(colours) // 2]
    return Ink(max(colours, key=lambda colour: dist(colour, fill)), fill)


def is_same_ink(one: Ink, other: Ink) -> bool:
    return dist(one.shift, other.shift) < 0.35


def tint_of(picture: Picture, grid: Grid) -> Tint | None:
    """Return the picture's tint, or None if it has none to speak of."""
    inks = [ink_of(picture, box) for box in list(grid.whole.values())[:MOST_TILES]]
    light = [ink.colour for ink in inks if level(ink.colour) > level(ink.fill) + LEAST_CONTRAST]
    if len(light) < 2:
        return None
    page = page_colour(picture, grid)
    white = max([*light, page], key=level)
    if min(white) > SLIGHT_TINT * max(white):
        return None
    is_dark = level(page) < level(white) / 2
    black = page if is_dark else (0, 0, 0)
    spans = [high - low for low, high in zip(black, white, strict=True)]
    if min(spans) <= STRONGEST_TINT * max(spans):
        raise TilewiseError(
            "the letters in the picture are coloured, or it is too strongly tinted: "
            "the marks must be the colours of the tiles"
        )
    return Tint(black, white, is_sure=is_dark or min(white) > STRONG_TINT * max(white))
