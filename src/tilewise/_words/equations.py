# cython: language_level=3
"""Nerdle's true equations, found by trying every left side.

A left side so far is worth (settled + term) / below, where `term` is its last product. All three
are whole numbers, so fractions are exact.
"""

import cython

OPERATORS = "+-*/"


def equations(length: int) -> list[str]:
    """Return the true equations of `length` tiles, such as 12+35=47."""
    found: list[str] = []
    for width in range(3, length - 1):
        digits = length - 1 - width
        results = range(10 ** (digits - 1) if digits > 1 else 0, 10**digits)
        for first in range(1, 10 ** (width - 2)):
            text = str(first)
            _extend(text, width - len(text), 0, first, 1, results.start, results.stop, found)
    return found


@cython.cfunc
def _extend(
    text: str,
    room: cython.int,
    settled: cython.longlong,
    term: cython.longlong,
    below: cython.longlong,
    least: cython.longlong,
    beyond: cython.longlong,
    found: list[str],
) -> cython.int:
    """Fill `room` more tiles in every way, and keep the sides worth `least` up to `beyond`."""
    number: cython.longlong
    smallest: cython.longlong = 1
    for digits in range(1, room):
        left: cython.int = room - 1 - digits
        for operator in "" if left == 1 else OPERATORS:
            for number in range(smallest, smallest * 10):
                if operator == "*":
                    done, last, over = settled, term * number, below
                elif operator == "/":
                    done, last, over = settled * number, term, below * number
                else:
                    done, over = settled + term, below
                    last = number * below if operator == "+" else -number * below
                if left:
                    longer = f"{text}{operator}{number}"
                    _extend(longer, left, done, last, over, least, beyond, found)
                elif least * over <= done + last < beyond * over and (done + last) % over == 0:
                    found.append(f"{text}{operator}{number}={(done + last) // over}")
        smallest *= 10
    return 0
