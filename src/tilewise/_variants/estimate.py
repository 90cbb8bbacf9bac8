"""An estimate of the misses still to come on several boards, from their sizes alone."""

from array import array
from functools import cache
from math import log2

LARGEST = 4096


@cache
def model() -> "array[float]":
    rows = [[-100.0, 100.0, 0, 0]]
    rows += [[1, 1 + 0.002 * log2(n), 1, 1] for n in range(1, LARGEST + 2)]
    return array("d", [factor for row in rows for factor in row])
