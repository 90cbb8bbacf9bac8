# cython: language_level=3
"""One guess against one secret, at any length: the compiled twin of `_rules`.

Letters are small numbers. `tally` is scratch space with a zero for each, and is left so.
"""

import cython
from cython.cimports.tilewise._kernels.clues import (
    AT,
    AT_LEAST,
    AT_MOST,
    CONSISTENT,
    GREEN,
    GREY,
    HARD,
    NORMAL,
    NOT_AT,
    STRICT,
    YELLOW,
    Constraint,
)


def score_word(
    guess: cython.p_ushort,
    secret: cython.p_ushort,
    length: cython.int,
    naive: cython.bint,
    tally: cython.p_int,
    marks: cython.p_uchar,
) -> cython.void:
    """Fill `marks` with GREY, YELLOW or GREEN."""
    for place in range(length):
        tally[secret[place]] += naive or guess[place] != secret[place]
    for place in range(length):
        if guess[place] == secret[place]:
            marks[place] = GREEN
        elif tally[guess[place]] > 0:
            marks[place] = YELLOW
            tally[guess[place]] -= not naive
        else:
            marks[place] = GREY
    for place in range(length):
        tally[secret[place]] = 0


def list_constraints(
    guess: cython.p_ushort,
    marks: cython.p_uchar,
    length: cython.int,
    mode: cython.int,
    naive: cython.bint,
    tally: cython.p_int,
    found: cython.pointer[Constraint],
) -> cython.int:
    """List what a clue asks of later guesses: at most two a tile, repeats included."""
    count: cython.int = 0
    if mode == NORMAL:
        return count
    for place in range(length):
        tally[guess[place]] += marks[place] != GREY
    for place in range(length):
        letter = guess[place]
        shown = tally[letter]
        misplaced: cython.bint = False
        if marks[place] == GREEN:
            found[count] = Constraint(AT, letter, place)
            count += 1
        elif marks[place] == YELLOW:
            found[count] = Constraint(AT_LEAST, letter, 1 if naive or mode == STRICT else shown)
            count += 1
            misplaced = mode != HARD
        elif mode == CONSISTENT or (mode == STRICT and shown == 0):
            found[count] = Constraint(AT_MOST, letter, shown)
            count += 1
            misplaced = shown > 0
        if misplaced:
            found[count] = Constraint(NOT_AT, letter, place)
            count += 1
    for place in range(length):
        tally[guess[place]] = 0
    return count
