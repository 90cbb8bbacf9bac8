# cython: language_level=3
"""Listing ahead of time the guesses worth trying in the large groups of many openers.

An opener that surveys do not refute has each of its large groups searched for a share of the gap.
Most of that work is to find the few guesses whose bound is under the share, and one census does it
for hundreds of groups: it lists the guesses whose score is over a *bar*. The bar is only a guess,
so a list is used only if its bar turns out to be low enough.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._search.bounds import list_among, set_floor, survey
from cython.cimports.tilewise._search.cache import SOLVED, SURVEYED
from cython.cimports.tilewise._search.groups import descend, split
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.rolls import (
    Office,
    clear,
    enrol,
    is_full,
    office_for,
    slot_of,
    survey_roll,
)
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Workspace

FORESEEN_FROM = cython.declare(cython.int, 25)  # Candidates in a group.
SLACK = cython.declare(cython.double, 1.3)  # A share grows when other groups fall short of theirs.


def potential(work: Workspace, group: cython.pointer[Group]) -> cython.double:
    """Guess how far a group's cost is above its bound, relative to other groups."""
    if group.known.state == SOLVED:
        return 0
    guessed: cython.double = cython.cast(cython.double, group.weight) * min(group.count, 60)
    return guessed * (1 + 0.5 * _narrowing(work, group))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _narrowing(work: Workspace, group: cython.pointer[Group]) -> cython.int:
    """Say how far the marks narrow the legal guesses: 1 for each yellow, and 2 for each green.

    With few guesses left, a group costs more above its bound, and is quicker to search.
    """
    total: cython.int = 0
    code: cython.uint = 0 if work.problem.mode == NORMAL else group.code
    while code:
        total += code % 3
        code //= 3
    return total


def foresee(
    work: Workspace, openers: cython.pointer[Choice], count: cython.int, beta: cython.longlong
) -> cython.void:
    """Make the lists for as many of these openers as fit, in place of any earlier ones.

    The census of long words makes no lists.
    """
    office = (
        office_for(work, work.root) if work.layers == 1 and (count or work.office) else cython.NULL
    )
    if not office:
        return
    roll = cython.address(office.foreseen)
    clear(roll)
    for index in range(count):
        if not is_full(work, roll, work.root):
            _enter_groups(work, office, openers[index].guess, beta)
    survey_roll(work, office, roll, work.root)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _enter_groups(
    work: Workspace, office: cython.pointer[Office], opener: cython.int, beta: cython.longlong
) -> cython.void:
    root, roll = work.root, cython.address(office.foreseen)
    split(work, root, work.dictionary.guess(opener))
    gap: cython.longlong = beta - root.group.weight
    whole: cython.double = 0
    for index in range(root.group_count):
        group = root.groups + index
        set_floor(work, group, root.left - 1)
        below = descend(work, root, group)
        if not below:
            return
        work.cache.recall(cython.address(below.key), cython.address(group.known))
        gap -= group.known.bound
    for index in range(root.group_count):  # Surveys come first, and may be enough.
        group = root.groups + index
        if gap > 0 and group.known.state < SURVEYED:
            below = descend(work, root, group)
            gap += group.known.bound
            survey(work, below, IMPOSSIBLE)
            if work.halted():
                return
            work.cache.store(cython.address(below.key), cython.address(group.known))
            gap -= group.known.bound
        whole += potential(work, group)
    if gap <= 0:
        return
    weight, size = work.dictionary.weights[root.group.ids[0]], work.dictionary.guess_count // 8 + 1
    for index in range(root.group_count):
        group = root.groups + index
        is_dear: cython.bint = work.pays(group.count, FORESEEN_FROM)
        if is_dear and group.known.state == SURVEYED and _narrowing(work, group) <= 1:
            target = (group.known.bound + SLACK * gap * potential(work, group) / whole) / weight + 1
            bar = cython.cast(cython.int, max(3 * group.count - target, 0))  # Under the best score.
            entry = enrol(office, roll, cython.address(descend(work, root, group).key))
            entry.bar = min(bar, entry.bar) if entry.listed else bar
            entry.listed = office.lists + (entry - roll.entries) * size
            memset(entry.listed, 0, size)


def list_foreseen(
    work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong
) -> cython.int:
    """Do as `list_choices` does if the position's list is long enough, and otherwise return -1."""
    if not work.office or frame.above != work.root:
        return -1
    roll = cython.address(cython.cast(cython.pointer[Office], work.office).foreseen)
    entry = slot_of(roll, cython.address(frame.key))[0] if roll.count else cython.NULL
    if not entry or not entry.score:
        return -1
    # A guess that is not listed scores no more than the bar, and so has at least this bound.
    if work.dictionary.weights[frame.group.ids[0]] * (3 * frame.group.count - entry.bar) < beta:
        return -1
    count: cython.int = list_among(work, frame, entry.listed, beta)
    return count
