"""Drawing icon.svg as PNG, which phones want. It holds only rounded squares and circles."""

import math
import struct
import zlib
from typing import NamedTuple
from xml.etree import ElementTree


class Tile(NamedTuple):
    """A square with rounded corners. A circle is one whose corners meet."""

    x: float  # Of the centre.
    y: float
    half: float
    radius: float
    colour: bytes

    def distance(self, x: float, y: float) -> float:
        """Return how far a point lies outside the edge."""
        straight = self.half - self.radius
        across, down = max(abs(x - self.x) - straight, 0), max(abs(y - self.y) - straight, 0)
        return math.hypot(across, down) - self.radius


def draw_icon(svg: str, side: int, background: str, margin: float) -> bytes:
    """Return a square PNG, with `margin` of its side left free all round."""
    picture = ElementTree.fromstring(svg)
    tiles = list(map(_tile, picture))
    scale = side * (1 - 2 * margin) / float(picture.attrib["viewBox"].split()[2])
    ground = bytes.fromhex(background[1:])

    def pixel(x: float, y: float) -> bytes:
        for tile in tiles:
            if (cover := 0.5 - scale * tile.distance(x, y)) >= 1:
                return tile.colour
            if cover > 0:
                pairs = zip(ground, tile.colour, strict=True)
                return bytes(round(under + cover * (over - under)) for under, over in pairs)
        return ground

    places = [(place + 0.5 - side * margin) / scale for place in range(side)]
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in places) for y in places)
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)  # Eight bits each of R, G and B.
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _tile(element: ElementTree.Element) -> Tile:
    colour = bytes.fromhex(element.attrib["fill"][1:])
    size = {key: float(value) for key, value in element.attrib.items() if key != "fill"}
    if "r" in size:
        return Tile(size["cx"], size["cy"], size["r"], size["r"], colour)
    half = size["width"] / 2
    return Tile(size["x"] + half, size["y"] + half, half, size["rx"], colour)
