# cython: language_level=3
"""The loops over a picture's pixels. A plane is one byte a pixel, row after row."""

import cython
from cython.cimports.libc.math import ceil, floor
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._pictures.raster import Counts


def brightness(pixels: bytes, channels: cython.int) -> bytes:
    """Return the plane of luma, which JPEG keeps sharper than it keeps colour."""
    count: cython.Py_ssize_t = len(pixels) // channels
    plane = bytearray(count)
    source: cython.p_uchar = cython.cast(cython.p_uchar, pixels)
    target: cython.p_uchar = cython.cast(cython.p_uchar, plane)
    index: cython.Py_ssize_t
    with cython.nogil:
        for index in range(count):
            pixel = source + index * channels
            target[index] = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) >> 8
    return bytes(plane)


def resample(
    pixels: bytes,
    width: cython.int,
    channels: cython.int,
    box: tuple[float, ...],
    size: cython.int,
) -> bytes:
    """Return what `box` holds as `size` by `size` pixels, black outside the picture.

    Each is the mean of an area at least one pixel wide, which interpolates when enlarging.
    """
    height: cython.int = len(pixels) // (width * channels)
    columns: Axis = Axis(box[0], box[2], size, width)
    rows: Axis = Axis(box[1], box[3], size, height)
    first: cython.int = columns.firsts[0] * channels
    span: cython.int = columns.ends[size - 1] * channels - first
    memory: Memory = Memory()
    sums = memory.doubles(span)
    samples = bytearray(size * size * channels)
    source: cython.p_uchar = cython.cast(cython.p_uchar, pixels)
    target: cython.p_uchar = cython.cast(cython.p_uchar, samples)
    row: cython.int
    column: cython.int
    band: cython.int
    at: cython.int
    with cython.nogil:
        for row in range(size):
            # Blend the lines under this row into one, and then that line's pixels.
            memset(sums, 0, span * cython.sizeof(cython.double))
            for y in range(rows.firsts[row], rows.ends[row]):
                line, share = source + y * width * channels + first, rows.share(row, y)
                for at in range(span):
                    sums[at] += line[at] * share
            for column in range(size):
                for band in range(channels):
                    total: cython.double = 0.5
                    for x in range(columns.firsts[column], columns.ends[column]):
                        total += sums[x * channels + band - first] * columns.share(column, x)
                    target[(row * size + column) * channels + band] = cython.cast(
                        cython.uchar, total
                    )
    return bytes(samples)


@cython.final
@cython.cclass
class Axis:
    """The pixels under each of `size` samples along one side of a box, and their shares of it."""

    memory: Memory
    firsts: cython.p_int
    ends: cython.p_int
    shares: cython.p_double
    most: cython.int

    def __init__(
        self, start: cython.double, end: cython.double, size: cython.int, limit: cython.int
    ) -> None:
        step: cython.double = (end - start) / size
        reach: cython.double = max(step, 1.0) / 2
        self.most = cython.cast(cython.int, min(2 * reach + 3, limit))
        self.memory = Memory()
        self.firsts, self.ends = self.memory.ints(size), self.memory.ints(size)
        self.shares = self.memory.doubles(size * self.most)
        sample: cython.int
        pixel: cython.int
        for sample in range(size):
            middle: cython.double = start + (sample + 0.5) * step
            low, high = middle - reach, middle + reach
            self.firsts[sample] = cython.cast(cython.int, min(max(floor(low), 0.0), limit))
            self.ends[sample] = cython.cast(cython.int, min(max(ceil(high), 0.0), limit))
            for pixel in range(self.firsts[sample], self.ends[sample]):
                overlap: cython.double = min(pixel + 1.0, high) - max(pixel + 0.0, low)
                self.shares[sample * self.most + pixel - self.firsts[sample]] = overlap / (
                    2 * reach
                )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def share(self, sample: cython.int, pixel: cython.int) -> cython.double:
        return self.shares[sample * self.most + pixel - self.firsts[sample]]


def peaks(plane: bytes, side: cython.int, margin: cython.int) -> tuple[bytes, bytes]:
    """Return the highest value in each row of a square, and in each column; 0 in its margin."""
    if len(plane) != side * side:
        raise ValueError(f"the plane must have {side} by {side} pixels")
    found = bytearray(2 * side)
    source: cython.p_uchar = cython.cast(cython.p_uchar, plane)
    rows: cython.p_uchar = cython.cast(cython.p_uchar, found)
    columns = rows + side
    x: cython.int
    y: cython.int
    for y in range(margin, side - margin):
        for x in range(margin, side - margin):
            rows[y] = max(rows[y], source[y * side + x])
            columns[x] = max(columns[x], source[y * side + x])
    return bytes(found[:side]), bytes(found[side:])


def free_lines(stained: bytes, side: cython.int, margin: cython.int) -> tuple[bytes, bytes]:
    """Say of each row of a square of 0s and 1s, and of each column, whether nothing covers it.

    A cover stains a line within `margin` of an end, the very end aside. The round corners of a
    narrow toast leave the ends of its last rows unstained, so three quarters of a line count too.
    """
    if len(stained) != side * side:
        raise ValueError(f"the plane must have {side} by {side} pixels")
    source: cython.p_uchar = cython.cast(cython.p_uchar, stained)
    free = bytearray(2 * side)
    line: cython.int
    at: cython.int
    for line in range(2 * side):
        start = source + (line * side if line < side else line - side)
        step: cython.int = 1 if line < side else side
        total: cython.int = 0
        at_ends: cython.int = 0
        for at in range(side):
            total += start[at * step]
        for at in range(1, min(margin, side)):
            at_ends += start[at * step] + start[(side - 1 - at) * step]
        free[line] = not at_ends and 4 * total < 3 * side
    return bytes(free[:side]), bytes(free[side:])


def ranked(values: bytes, rank: cython.int) -> int:
    """Return the value at this index of the sorted values."""
    if not 0 <= rank < len(values):
        raise IndexError(rank)
    source: cython.p_uchar = cython.cast(cython.p_uchar, values)
    counts = cython.declare(Counts)
    memset(counts, 0, cython.sizeof(Counts))
    for index in range(len(values)):
        counts[source[index]] += 1
    value: cython.int = 0
    while rank >= counts[value]:
        rank -= counts[value]
        value += 1
    return value
