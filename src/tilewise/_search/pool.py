# cython: language_level=3
"""The guesses to consider in a position, and the table of their marks.

There is no table of everything. A position tabulates its own candidates against its own pool,
and hands both down to the positions below it.
"""

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._kernels.dictionary import restrict
from cython.cimports.tilewise._kernels.vector import label_guesses, score_guesses
from cython.cimports.tilewise._search.groups import unpack
from cython.cimports.tilewise._search.pool import TRIMMED_FROM
from cython.cimports.tilewise._search.rivals import mark_unrivalled
from cython.cimports.tilewise._search.screening import screen
from cython.cimports.tilewise._search.workspace import Frame, Workspace


def inherit(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Borrow the pool of the frame above, less the guesses that the last clue made illegal."""
    if frame.inherited:
        return
    frame.inherited, above = True, frame.above
    if work.problem.screened:
        adopt(work, frame, screen(work, frame, legal_of_all(work, frame)))
        frame.pruned = True
        return
    pool = cython.address(frame.pool)
    pool[0] = above.pool
    old: cython.int = 0
    for index in range(frame.rule_count):
        rule = frame.rules[index]
        while old < above.rule_count and above.rules[old] < rule:
            old += 1
        if old == above.rule_count or above.rules[old] != rule:
            if pool.legal != frame.own.legal:
                memcpy(frame.own.legal, pool.legal, pool.columns.stride)
                pool.legal = frame.own.legal
            restrict(cython.address(pool.columns), unpack(rule), pool.legal)
    if pool.legal != frame.own.legal:
        return

    legal: cython.p_uchar = pool.legal
    total: cython.uint = 0
    for index in range(pool.columns.stride):
        total += legal[index]
    pool.legal_count = total // 255
    # Scanning past illegal guesses is cheap on few candidates, and tabulating afresh is not.
    pairs = cython.cast(cython.longlong, pool.columns.count) * frame.group.count
    if not pool.rows or pool.legal_count * 200 < pairs:
        compact(work, frame)


def trim(work: Workspace, frame: cython.pointer[Frame]) -> cython.bint:
    """Drop from the root's pool the guesses with `rivals`, where that pays. Say whether it did."""
    pool = cython.address(frame.pool)
    if (
        not frame.trimmed
        and work.rivals
        and work.problem.mode == NORMAL
        and frame != work.root
        and pool.ids == work.root.pool.ids
        and (work.eager or (not pool.rows and frame.group.count >= TRIMMED_FROM))
    ):
        frame.trimmed, pool.legal = True, frame.own.legal
        pool.legal_count = mark_unrivalled(work, frame.group, pool.legal)
        compact(work, frame)
    trimmed: cython.bint = frame.trimmed
    return trimmed


def legal_of_all(work: Workspace, frame: cython.pointer[Frame]) -> cython.p_uchar:
    """Return which of the problem's guesses are legal in the frame, until the next call."""
    everything = cython.address(work.base.pool)
    legal: cython.p_uchar = everything.legal
    if frame.rule_count:
        legal = work.legal
        memcpy(legal, everything.legal, everything.columns.stride)
    for index in range(frame.rule_count):
        restrict(cython.address(everything.columns), unpack(frame.rules[index]), legal)
    return legal


def adopt(work: Workspace, frame: cython.pointer[Frame], count: cython.int) -> cython.void:
    """Make the first `count` of the frame's own ids its pool."""
    pool = cython.address(frame.pool)
    require(count <= frame.own.room)
    pool.ids, pool.legal, pool.rows = frame.own.ids, frame.own.legal, cython.NULL
    pool.columns.bytes = frame.own.columns.bytes
    work.dictionary.gather(work.dictionary.guesses, pool.ids, count, cython.address(pool.columns))
    memset(pool.legal, 255, count)
    memset(pool.legal + count, 0, pool.columns.stride - count)
    pool.legal_count = count


def compact(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Leave the illegal guesses out of the pool, in the same order."""
    pool, kept = frame.pool, frame.own.ids
    if pool.legal_count == pool.columns.count:
        return
    count: cython.int = 0
    for first in range(0, pool.columns.count, 8):
        if cython.cast(cython.p_ulonglong, pool.legal + first)[0]:
            for column in range(first, min(first + 8, pool.columns.count)):
                kept[count] = pool.ids[column]
                count += pool.legal[column] & 1
    adopt(work, frame, count)


def tabulate(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Give the pool a table, unless it has one or it would not fit."""
    ids, count, pool = frame.group.ids, frame.group.count, cython.address(frame.pool)
    row: cython.size_t = pool.columns.stride * work.layers
    if pool.rows or cython.cast(cython.ulonglong, count) * row > work.table_size:
        return
    pool.rows, columns, naive = frame.own.rows, cython.address(pool.columns), work.dictionary.naive
    for index in range(count):
        pool.rows[ids[index]] = frame.table + index * row
        if work.layers == 1:
            score_guesses(columns, work.dictionary.secret(ids[index]), naive, pool.rows[ids[index]])
    if work.layers > 1:
        letters = work.dictionary.letter_count
        label_guesses(columns, work.dictionary.secrets, ids, count, letters, naive, frame.table)
