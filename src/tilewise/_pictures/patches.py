# cython: language_level=3
"""Finding patches of flat brightness in a plane, which is one byte a pixel, row after row."""

import cython
from cython.cimports.libc.stdlib import abs as distance
from cython.cimports.libc.string import memchr, memset
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._pictures.patches import STRIDE, Flood, Patch, Run


def flat_patches(
    plane: bytes, width: cython.int, tolerance: cython.int, least: cython.int
) -> list[tuple[int, int, int, int]]:
    """Return the boxes (left, top, right, bottom) of the patches that fill half of their box.

    A patch starts at a pixel like its four neighbours, and spreads over all that is within
    `tolerance` of that pixel. Those of fewer than `least` pixels are left out.
    """
    memory: Memory = Memory()
    flood = cython.declare(Flood)
    flood.width, flood.height = width, len(plane) // width
    flood.level, flood.taken = cython.cast(cython.p_uchar, plane), memory.uchars(len(plane))
    most_runs: cython.size_t = flood.height * (width // 2 + 1)
    flood.runs = cython.cast(cython.pointer[Run], memory.scratch(most_runs * cython.sizeof(Run)))
    boxes = []
    y: cython.int
    for y in range(1, flood.height - 1):
        x: cython.int = _next_free(cython.address(flood), y, 1, width - 1)
        while x < width - 1:
            seed = flood.level + y * width + x
            if _is_flat(seed, width, tolerance // 2):
                flood.low, flood.high = max(seed[0] - tolerance, 0), min(seed[0] + tolerance, 255)
                patch = _spread(cython.address(flood), y, x)
                box_area: cython.int = (patch.right - patch.left) * (patch.bottom - patch.top)
                if patch.area >= least and 2 * patch.area >= box_area:
                    boxes.append((patch.left, patch.top, patch.right, patch.bottom))
            x = _next_free(cython.address(flood), y, x + 1, width - 1)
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
def _spread(flood: cython.pointer[Flood], y: cython.int, x: cython.int) -> Patch:
    """Take the pixel's patch, a run of a row at a time."""
    patch: Patch = Patch(x, y, x, y, 0)
    flood.count = 0
    _take_run(flood, y, x)
    done: cython.int = 0
    near: cython.int
    while done < flood.count:
        run = flood.runs[done]
        done += 1
        patch.left, patch.right = min(patch.left, run.left), max(patch.right, run.right)
        patch.top, patch.bottom = min(patch.top, run.y), max(patch.bottom, run.y + 1)
        patch.area += run.right - run.left
        for near in range(run.y - 1, run.y + 2, 2):
            if not 0 <= near < flood.height:
                continue
            x = _next_free(flood, near, run.left, run.right)
            while x < run.right:
                joins = _all_join(flood, near * flood.width + x, 1)
                x = _take_run(flood, near, x) if joins else x + 1
                x = _next_free(flood, near, x, run.right)
    return patch


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _take_run(flood: cython.pointer[Flood], y: cython.int, x: cython.int) -> cython.int:
    """Take all that joins this pixel along its row, and return where that ends."""
    start: cython.int = y * flood.width
    left: cython.int = x
    right: cython.int = x + 1
    while left > 0 and _all_join(flood, start + left - 1, 1):
        left -= 1
    while right + STRIDE <= flood.width and _all_join(flood, start + right, STRIDE):
        right += STRIDE
    while right < flood.width and _all_join(flood, start + right, 1):
        right += 1
    memset(flood.taken + start + left, 1, right - left)
    flood.runs[flood.count] = Run(y, left, right)
    flood.count += 1
    return right


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _all_join(flood: cython.pointer[Flood], first: cython.int, count: cython.int) -> cython.bint:
    level, taken = flood.level + first, flood.taken + first
    strays: cython.uchar = 0
    for index in range(count):
        strays |= taken[index] | (level[index] < flood.low) | (level[index] > flood.high)
    return not strays


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _next_free(
    flood: cython.pointer[Flood], y: cython.int, x: cython.int, end: cython.int
) -> cython.int:
    """Return the first place from `x` in the row that no patch has, or at least `end`."""
    row = flood.taken + y * flood.width
    if x >= end or not row[x]:
        return x
    found = cython.cast(cython.p_uchar, memchr(row + x, 0, end - x))
    return cython.cast(cython.int, found - row) if found else end
