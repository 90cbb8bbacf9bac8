# cython: language_level=3
"""Narrowing a beam's pool to the guesses whose tiles, taken one by one, divide the candidates best.

This ignores how letters go together, so it only chooses which guesses get a closer look. But it
grades all of them in about the time that scoring them against one candidate takes.

A *symbol* is a letter's low byte, so in a huge alphabet some letters pass for others.
"""

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._kernels.vector import BLOCK, BYTE_VALUES, pick_graded
from cython.cimports.tilewise._search.workspace import Frame, Workspace

# How much of a candidate's importance is its own weight. The rest is shared equally, since the
# lightest word too must be found in time.
BY_WEIGHT = cython.declare(cython.double, 0.6)
# After the first turn: the guesses kept for each candidate, and their pairs with the candidates.
PER_CANDIDATE = cython.declare(cython.int, 16)
MOST_PAIRS = cython.declare(cython.int, 200_000)


def lay_out_tiles(work: Workspace) -> cython.void:
    """Store every guess's symbols, with 0, which is worth nothing, for a repeated letter."""
    pool, tiles, length = work.base.pool, cython.address(work.tiles), work.dictionary.length
    count, stride, planes = pool.columns.count, pool.columns.stride, pool.columns.planes
    tiles.count, tiles.stride, tiles.length, tiles.planes = count, stride, length, 1
    for place in range(length):
        symbols = tiles.bytes + place * stride
        memcpy(symbols, pool.columns.bytes + place * planes * stride, count)
        for earlier in range(place):
            others = pool.columns.bytes + earlier * planes * stride
            for column in range(count):
                symbols[column] *= symbols[column] != others[column]


def screen(work: Workspace, frame: cython.pointer[Frame], legal: cython.p_uchar) -> cython.int:
    """Put the best of the `legal` guesses in the frame's own ids, and return how many."""
    symbols: cython.int = min(work.dictionary.letter_count, BYTE_VALUES)
    _tally_letters(work, frame, symbols)
    _grade_tiles(work, symbols)
    wanted: cython.int = work.problem.screened
    if frame.above != work.base:  # Only the first guess gets played, so later ones get less care.
        wanted = min(wanted, MOST_PAIRS // frame.group.count)
        wanted = min(wanted, PER_CANDIDATE * frame.group.count)
    wanted = max(wanted, work.tiles.stride // BYTE_VALUES + 1)
    ids: cython.p_int = frame.own.ids
    count: cython.int = pick_graded(
        cython.address(work.tiles), work.worth, symbols, legal, (wanted - 1) // BLOCK + 1, ids
    )
    for index in range(count):
        ids[index] = work.base.pool.ids[ids[index]]
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _tally_letters(
    work: Workspace, frame: cython.pointer[Frame], symbols: cython.int
) -> cython.void:
    """Find the share of the candidates with each symbol in each place, and then in any place."""
    group, length, shares = frame.group, work.dictionary.length, work.shares
    memset(shares, 0, (length + 1) * symbols * cython.sizeof(cython.float))
    by_weight: cython.double = BY_WEIGHT / group.weight
    by_count: cython.double = (1 - BY_WEIGHT) / group.count
    for index in range(group.count):
        secret = group.ids[index]
        word = work.dictionary.secret(secret)
        share: cython.float = by_count + by_weight * work.dictionary.weights[secret]
        for place in range(length):
            symbol: cython.uchar = word[place]
            shares[place * symbols + symbol] += share
            shares[length * symbols + symbol] += share * (not _repeats(word, place))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _grade_tiles(work: Workspace, symbols: cython.int) -> cython.void:
    """A tile's worth is the chance that it gives two candidates different marks, scaled."""
    length, shares, worth = work.dictionary.length, work.shares, work.worth
    holding = shares + length * symbols
    one: cython.float = 1
    most: cython.int = (BYTE_VALUES - 2) // length
    scale: cython.float = 1.5 * most  # Three marks part two candidates at most two times in three.
    for place in range(length):
        placing, row = shares + place * symbols, worth + place * BYTE_VALUES
        for symbol in range(symbols):
            held: cython.float = holding[symbol]
            green: cython.float = placing[symbol]
            alike = green * green + (held - green) * (held - green) + (one - held) * (one - held)
            grade: cython.int = cython.cast(cython.int, scale * (one - alike))
            row[symbol] = max(0, min(grade, most))
        row[0] = 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _repeats(word: cython.p_ushort, place: cython.int) -> cython.bint:
    found: cython.bint = False
    for earlier in range(place):
        found |= word[earlier] == word[place]
    return found
