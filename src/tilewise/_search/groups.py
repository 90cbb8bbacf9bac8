# cython: language_level=3
"""Splitting a position by a guess, and naming the positions that follow."""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.clues import (
    AT,
    AT_LEAST,
    NORMAL,
    Constraint,
    list_constraints,
)
from cython.cimports.tilewise._kernels.vector import score_secrets
from cython.cimports.tilewise._search.cache import seal
from cython.cimports.tilewise._search.groups import Constraints, Marks
from cython.cimports.tilewise._search.workspace import Frame, Group, Workspace


def load_secrets(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Lay out the frame's candidates for scoring."""
    group = frame.group
    work.dictionary.gather(
        work.dictionary.secrets, group.ids, group.count, cython.address(frame.secrets)
    )


def split(work: Workspace, frame: cython.pointer[Frame], guess: cython.p_ushort) -> cython.void:
    """Fill the frame's groups, largest first and without the winning one."""
    ids, count, codes, bins = frame.group.ids, frame.group.count, work.codes, work.bins
    groups, weights = frame.groups, work.dictionary.weights
    win: cython.uint = work.dictionary.code_count - 1
    require(frame.secrets.count == count)  # They are loaded.
    frame.guess = guess
    score_secrets(guess, cython.address(frame.secrets), work.dictionary.naive, codes)

    found: cython.int = 0
    for index in range(count):
        code = codes[index]
        work.slots[found] = code
        found += (bins[code] == 0) & (code != win)
        bins[code] += 1
    _sort_by_size(work.slots, found, bins)

    start: cython.p_int = frame.grouped
    for index in range(found):
        code = work.slots[index]
        groups[index].ids, groups[index].code = start, code
        groups[index].count = groups[index].weight = 0
        start += bins[code]
        bins[code] = index
    for index in range(count):
        if codes[index] != win:
            group: cython.pointer[Group] = groups + bins[codes[index]]
            group.ids[group.count] = ids[index]
            group.count += 1
            group.weight += weights[ids[index]]
    for index in range(found):
        bins[groups[index].code] = 0
    bins[win] = 0
    frame.group_count = found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort_by_size(codes: cython.p_int, count: cython.int, sizes: cython.p_int) -> cython.void:
    """Put the largest first. Groups of one or two need no search, so their order is left alone."""
    placed: cython.int = 0
    for index in range(count):
        code = codes[index]
        if sizes[code] > 2:
            codes[index] = codes[placed]
            place = placed
            while place > 0 and sizes[codes[place - 1]] < sizes[code]:
                codes[place] = codes[place - 1]
                place -= 1
            codes[place] = code
            placed += 1


def group_of(frame: cython.pointer[Frame], secret: cython.int) -> cython.pointer[Group]:
    """Return the group of the last split that holds `secret`, or null."""
    group: cython.pointer[Group] = cython.NULL
    for index in range(frame.group_count):
        for member in range(frame.groups[index].count):
            if frame.groups[index].ids[member] == secret:
                group = frame.groups + index
    return group


def descend(
    work: Workspace, frame: cython.pointer[Frame], group: cython.pointer[Group]
) -> cython.pointer[Frame]:
    """Return the frame below, set to one of this frame's groups; null if memory has run out.

    Its key holds all that its cost depends on: the candidates, the turns left, the constraints
    that decide which guesses are legal, and whether any strategy will do.
    """
    below: cython.pointer[Frame] = work.below(frame)
    if not below:
        return below
    require(0 < group.count <= frame.group.count)
    below.group, below.left = group, frame.left - 1
    below.inherited = below.trimmed = below.pruned = False
    if work.problem.mode != NORMAL:
        _add_rules(work, frame, below)

    words = below.key.words
    # Each guess worth playing removes a candidate, so more turns than candidates are never used.
    words[0] = 2 * min(below.left, group.count) + work.any_will_do
    words[1] = group.count
    memcpy(words + 2, group.ids, group.count * cython.sizeof(cython.int))
    memcpy(words + 2 + group.count, below.rules, below.rule_count * cython.sizeof(cython.uint))
    length: cython.int = 2 + group.count + below.rule_count
    if work.problem.width:
        # A beam's result also depends on every turn left, and on which guesses are at hand.
        # A hash of those will do, since a beam proves nothing.
        words[0], words[length], words[length + 1] = (
            below.left,
            frame.pool.lineage,
            frame.pool.lineage >> 32,
        )
        length += 2
    below.key.length = length
    seal(cython.address(below.key))
    return below


def unpack(rule: cython.uint) -> Constraint:
    return Constraint(rule >> 8 & 255, rule >> 16, rule & 255)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _add_rules(
    work: Workspace, frame: cython.pointer[Frame], below: cython.pointer[Frame]
) -> cython.void:
    """Give `below` the frame's rules and those of the new clue."""
    marks = cython.declare(Marks)
    found = cython.declare(Constraints)
    length, code = work.dictionary.length, below.group.code
    for place in range(length - 1, -1, -1):
        marks[place] = code % 3
        code //= 3
    rules, count = below.rules, frame.rule_count
    require(count + 2 * length <= below.rule_room)
    memcpy(rules, frame.rules, count * cython.sizeof(cython.uint))
    for index in range(
        list_constraints(
            frame.guess, marks, length, work.problem.mode, work.dictionary.naive, work.tally, found
        )
    ):
        letter: cython.uint = found[index].letter
        rule: cython.uint = letter << 16 | found[index].kind << 8 | found[index].number
        place = count
        while place > 0 and rules[place - 1] > rule:
            rules[place] = rules[place - 1]
            place -= 1
        rules[place] = rule
        count += 1
    below.rule_count = _drop_implied(rules, count)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _drop_implied(rules: cython.p_uint, count: cython.int) -> cython.int:
    """Drop repeats, and counts that greens imply, so that more paths meet in the cache."""
    kept: cython.int = 0
    greens: cython.int = 0
    for index in range(count):
        if kept and rules[kept - 1] == rules[index]:
            continue
        rule = unpack(rules[index])
        if kept and unpack(rules[kept - 1]).letter != rule.letter:
            greens = 0
        greens += rule.kind == AT
        if rule.kind != AT_LEAST or rule.number > greens:
            rules[kept] = rules[index]
            kept += 1
    return kept
