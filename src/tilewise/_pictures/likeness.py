# cython: language_level=3
"""How much a tile's ink differs from each glyph."""

import cython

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
    shapes: cython.p_uchar = cython.cast(cython.p_uchar, glyphs)
    mask: cython.p_uchar = cython.cast(cython.p_uchar, seen)
    floor: cython.double = FLOOR
    found = []
    index: cython.int
    view: bytes
    for index in range(len(glyphs) // size):
        glyph = shapes + index * size
        least: cython.double = 1
        for view in views:
            ink: cython.p_uchar = cython.cast(cython.p_uchar, view)
            least = min(least, _difference(ink, glyph, mask, size, floor))
        found.append(least)
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _difference(
    ink: cython.p_uchar,
    glyph: cython.p_uchar,
    mask: cython.p_uchar,
    size: cython.int,
    floor: cython.double,
) -> cython.double:
    shared: cython.int = 0
    total: cython.int = 0
    index: cython.int
    for index in range(size):
        mine: cython.short = ink[index] & mask[index]
        theirs: cython.short = glyph[index] & mask[index]
        shared += mine * theirs
        total += mine * mine + theirs * theirs
    return (total - 2 * shared) / (total + floor)
