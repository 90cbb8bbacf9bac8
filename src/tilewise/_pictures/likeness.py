# cython: language_level=3
"""How much a tile's ink differs from each glyph."""

import cython
from cython.cimports.tilewise._kernels.memory import Memory

# The ink of a few pixels. It keeps a nearly blank view from being judged by its noise.
FLOOR = 3 * 255 * 255


def differences(views: list[bytes], seen: bytes, glyphs: bytes) -> list[float]:
    """Return each glyph's difference from its nearest view: 0 if equal, near 1 if disjoint.

    A view, `seen` and each of the glyphs laid end to end are planes of one size. Only the
    pixels where `seen` is 255 count, and it is 0 elsewhere.
    """
    size: cython.int = len(seen)
    if set(map(len, views)) - {size}:
        raise ValueError(f"every view must have {size} pixels")
    count: cython.int = len(views)
    memory: Memory = Memory()
    inks, ink_squares, glyph = (
        memory.ushorts(count * size),
        memory.ints(count),
        memory.ushorts(size),
    )
    index: cython.int
    view: cython.int
    for view in range(count):
        ink_squares[view] = _mask(views[view], 0, seen, inks + view * size)
    floor: cython.double = FLOOR
    found = []
    for index in range(len(glyphs) // size):
        glyph_squares = _mask(glyphs, index * size, seen, glyph)
        least: cython.double = 1
        for view in range(count):
            total: cython.int = ink_squares[view] + glyph_squares
            shared = _dot(inks + view * size, glyph, size)
            least = min(least, (total - 2 * shared) / (total + floor))
        found.append(least)
    return found


@cython.cfunc
def _mask(planes: bytes, start: cython.int, seen: bytes, shown: cython.p_ushort) -> cython.int:
    """Fill `shown` with what is seen of the plane at `start`, and return its sum of squares."""
    plane: cython.p_uchar = cython.cast(cython.p_uchar, planes) + start
    mask: cython.p_uchar = cython.cast(cython.p_uchar, seen)
    size: cython.int = len(seen)
    index: cython.int
    for index in range(size):
        shown[index] = plane[index] & mask[index]
    return _dot(shown, shown, size)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _dot(one: cython.p_ushort, other: cython.p_ushort, size: cython.int) -> cython.int:
    total: cython.int = 0
    index: cython.int
    for index in range(size):  # Signed, since CPUs multiply and add those in one step.
        total += cython.cast(cython.short, one[index]) * cython.cast(cython.short, other[index])
    return total
