# cython: language_level=3
"""The loops over a picture's pixels. A plane is one byte a pixel, row after row."""

import cython
from cython.cimports.libc.math import ceil, floor
from cython.cimports.libc.stdlib import abs as distance
from cython.cimports.tilewise._kernels.memory import Memory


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


def flat_patches(
    plane: bytes, width: cython.int, tolerance: cython.int, least: cython.int
) -> list[tuple[int, int, int, int]]:
    """Return the boxes (left, top, right, bottom) of the patches that fill half of their box.

    A patch starts at a pixel like its four neighbours, and spreads over all that is within
    `tolerance` of that pixel. Those of fewer than `least` pixels are left out.
    """
    count: cython.int = len(plane)
    memory: Memory = Memory()
    level: cython.p_uchar = cython.cast(cython.p_uchar, plane)
    taken = cython.cast(cython.p_uchar, memory.take(count, cython.sizeof(cython.uchar)))
    queue = cython.cast(cython.p_int, memory.take(count, cython.sizeof(cython.int)))
    boxes = []
    x: cython.int
    y: cython.int
    for y in range(1, count // width - 1):
        for x in range(1, width - 1):
            seed: cython.int = y * width + x
            if taken[seed] or not _is_flat(level + seed, width, tolerance // 2):
                continue
            area: cython.int = _spread(level, taken, queue, width, count, seed, tolerance)
            if area >= least:
                left, top, right, bottom = _bounds(queue, area, width)
                if 2 * area >= (right - left) * (bottom - top):
                    boxes.append((left, top, right, bottom))
    return boxes


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_flat(pixel: cython.p_uchar, width: cython.int, tolerance: cython.int) -> cython.bint:
    before, above = pixel - 1, pixel - width
    across: cython.int = max(distance(before[0] - pixel[0]), distance(pixel[1] - pixel[0]))
    down: cython.int = max(distance(above[0] - pixel[0]), distance(pixel[width] - pixel[0]))
    return max(across, down) <= tolerance


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _spread(
    level: cython.p_uchar,
    taken: cython.p_uchar,
    queue: cython.p_int,
    width: cython.int,
    count: cython.int,
    seed: cython.int,
    tolerance: cython.int,
) -> cython.int:
    """Take the seed's patch, list its pixels in `queue`, and return their number."""
    head: cython.int = 0
    tail: cython.int = 1
    side: cython.int
    queue[0], taken[seed] = seed, 1
    while head < tail:
        here: cython.int = queue[head]
        x: cython.int = here % width
        head += 1
        for side in range(4):
            if (side == 0 and x == 0) or (side == 1 and x == width - 1):
                continue
            step: cython.int = 1 if side < 2 else width
            near: cython.int = here + step if side % 2 else here - step
            if near < 0 or near >= count or taken[near]:
                continue
            if distance(level[near] - level[seed]) <= tolerance:
                queue[tail], taken[near] = near, 1
                tail += 1
    return tail


@cython.cfunc
def _bounds(pixels: cython.p_int, count: cython.int, width: cython.int) -> tuple[int, ...]:
    left: cython.int = width
    right: cython.int = 0
    first: cython.int = pixels[0]
    last: cython.int = first
    index: cython.int
    for index in range(count):
        x: cython.int = pixels[index] % width
        left, right = min(left, x), max(right, x)
        first, last = min(first, pixels[index]), max(last, pixels[index])
    return left, first // width, right + 1, last // width + 1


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
    left: cython.double = box[0]
    top: cython.double = box[1]
    step_x: cython.double = (box[2] - left) / size
    step_y: cython.double = (box[3] - top) / size
    reach_x: cython.double = max(step_x, 1.0) / 2
    reach_y: cython.double = max(step_y, 1.0) / 2
    samples = bytearray(size * size * channels)
    source: cython.p_uchar = cython.cast(cython.p_uchar, pixels)
    target: cython.p_uchar = cython.cast(cython.p_uchar, samples)
    index: cython.int
    x: cython.int
    y: cython.int
    with cython.nogil:
        for index in range(size * size * channels):
            mid_x: cython.double = left + (index // channels % size + 0.5) * step_x
            mid_y: cython.double = top + (index // channels // size + 0.5) * step_y
            first_x: cython.int = max(0, cython.cast(cython.int, floor(mid_x - reach_x)))
            first_y: cython.int = max(0, cython.cast(cython.int, floor(mid_y - reach_y)))
            end_x: cython.int = min(width, cython.cast(cython.int, ceil(mid_x + reach_x)))
            end_y: cython.int = min(height, cython.cast(cython.int, ceil(mid_y + reach_y)))
            total: cython.double = 0
            for y in range(first_y, end_y):
                row = source + y * width * channels + index % channels
                tall: cython.double = _overlap(y, mid_y, reach_y)
                for x in range(first_x, end_x):
                    total += row[x * channels] * tall * _overlap(x, mid_x, reach_x)
            target[index] = cython.cast(cython.uchar, total / (4 * reach_x * reach_y) + 0.5)
    return bytes(samples)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _overlap(pixel: cython.double, middle: cython.double, reach: cython.double) -> cython.double:
    return min(pixel + 1, middle + reach) - max(pixel, middle - reach)
