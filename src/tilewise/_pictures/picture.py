"""Pixels, and boxes within them."""

from typing import NamedTuple

from tilewise._pictures.raster import brightness, resample
from tilewise._util.errors import TilewiseError

MAX_PIXELS = 50_000_000

Colour = tuple[int, ...]  # Red, green and blue, from 0 to 255.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def scaled(self, factor: float) -> "Box":
        return Box.around(self.x, self.y, self.width * factor, self.height * factor)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)


class Picture:
    """RGB or RGBA pixels, row after row. Alpha is ignored."""

    def __init__(self, pixels: bytes, width: int, height: int) -> None:
        require_size(width, height)
        self.pixels, self.width, self.height = bytes(pixels), width, height
        self.channels, spare = divmod(len(self.pixels), width * height)
        if spare or self.channels not in (3, 4):
            raise TilewiseError(
                f"{len(self.pixels):,} bytes are not {width:,} by {height:,} pixels of RGB or RGBA"
            )
        self.plane = brightness(self.pixels, self.channels)

    def balanced(self, black: Colour, white: Colour) -> "Picture":
        """Return the picture with each band stretched, so that these two colours become grey."""
        pixels = bytearray(self.pixels)
        for band, (low, high) in enumerate(zip(black, white, strict=True)):
            gain = (max(white) - min(black)) / (high - low)
            levels = (min(black) + round((value - low) * gain) for value in range(256))
            table = bytes(min(max(each, 0), 255) for each in levels)
            pixels[band :: self.channels] = pixels[band :: self.channels].translate(table)
        return Picture(bytes(pixels), self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return 0.5 <= x <= self.width - 0.5 and 0.5 <= y <= self.height - 0.5

    def clip(self, box: Box) -> Box:
        """Return the part of a box that is in the picture, or the box itself if none is."""
        left, top = max(box.left, 0), max(box.top, 0)
        right, bottom = min(box.right, self.width), min(box.bottom, self.height)
        return Box(left, top, right, bottom) if left + 1 < right and top + 1 < bottom else box

    def levels(self, box: Box, size: int) -> bytes:
        """Return the brightness in a box, as a plane of `size` by `size`."""
        return resample(self.plane, self.width, 1, tuple(box), size)

    def colours(self, box: Box, size: int) -> list[Colour]:
        samples = resample(self.pixels, self.width, self.channels, tuple(box), size)
        return list(zip(*(samples[band :: self.channels] for band in range(3)), strict=True))


def require_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise TilewiseError(f"the picture is empty: {width:,} by {height:,} pixels")
    if width * height > MAX_PIXELS:
        raise TilewiseError(
            f"the picture has {width:,} by {height:,} pixels, and the limit is {MAX_PIXELS:,}"
        )
