# cython: language_level=3
"""A bound from words that differ in only one place, such as the nine that end in "ight".

The marks of a letter's tiles depend only on where the secret has that letter. So a guess can
single out some members of such a *family*, but gives all the others the same marks. If no legal
guess makes more than p + 1 groups of the family, each turn peels off at most p, and the rest stay
together: legal guesses only get fewer, and a subset never splits into more groups.

So of n members, n - (t - 2)p are still together before turn t - 1. That turn wins for at most one
of them, and n - (t - 2)p - 1 need turn t. With nine members and p = 2, four need a fourth turn and
two a fifth. `bounds` counts only the first three turns, so these can be added to its bounds.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._search.bounds import least_collisions
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.traps import Trap, set_trap
from cython.cimports.tilewise._search.workspace import Frame, Workspace


def late_cost(
    work: Workspace, frame: cython.pointer[Frame], trap: cython.pointer[Trap]
) -> cython.longlong:
    """Return a lower bound on what the position's fourth and later turns cost.

    Unless `trap` is null, a family that needs most of the turns left is set as one.
    """
    # A family needs a fourth turn only if it is twice as large as the groups that a guess makes.
    smallest: cython.int = 8 if work.problem.mode == NORMAL and not work.eager else 4
    family: cython.p_int = work.spare.grouped
    size: cython.int = _largest_family(work, frame, family) if frame.group.count >= smallest else 0
    if size < smallest:
        return 0
    peeled: cython.int = size - least_collisions(work, frame, family, size, size) - 1
    cost: cython.longlong = 0
    left: cython.int = frame.left - 3
    # Of those still together before a turn, all but one need another: at best the lightest.
    unsolved = size - 2 * peeled - 1
    while unsolved > 0 and peeled > 0 and cost < IMPOSSIBLE:
        weight: cython.longlong = 0
        for index in range(size - unsolved, size):
            weight += work.dictionary.weights[family[index]]
        cost += work.problem.turn_cost(weight, unsolved, left)
        unsolved, left = unsolved - peeled, left - 1
    is_tight: cython.bint = work.pays(size, (frame.left - 1) * max(peeled - 1.5, 2))
    may_trap: cython.bint = is_tight and cost < IMPOSSIBLE and not work.problem.surcharge
    if trap and may_trap and set_trap(work, frame, trap, family, size):
        cost = IMPOSSIBLE
    return cost


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _largest_family(
    work: Workspace, frame: cython.pointer[Frame], family: cython.p_int
) -> cython.int:
    """Fill `family` with its members in the candidates' order, and return how many there are."""
    ids, count, sizes = frame.group.ids, frame.group.count, work.codes
    mask: cython.uint = 15
    while mask + 1 < 2 * cython.cast(cython.uint, count):
        mask = 2 * mask + 1
    largest: cython.uint = 0
    founder: cython.int = 0
    odd_place: cython.int = 0
    for place in range(work.dictionary.length):
        # Each slot holds a family's first member, plus one.
        memset(work.slots, 0, (mask + 1) * cython.sizeof(cython.int))
        for index in range(count):
            slot = _hash(work, ids[index], place) & mask
            while work.slots[slot] and not _are_kin(
                work, ids[index], ids[work.slots[slot] - 1], place
            ):
                slot = (slot + 1) & mask
            if not work.slots[slot]:
                work.slots[slot], sizes[index] = index + 1, 0
            first: cython.int = work.slots[slot] - 1
            sizes[first] += 1
            if sizes[first] > largest:
                largest, founder, odd_place = sizes[first], ids[first], place
    size: cython.int = 0
    for index in range(count):
        family[size] = ids[index]
        size += _are_kin(work, ids[index], founder, odd_place)
    return size


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _hash(work: Workspace, secret: cython.int, odd_place: cython.int) -> cython.uint:
    word = work.dictionary.secret(secret)
    mixed: cython.uint = 0
    for place in range(work.dictionary.length):
        mixed = (mixed + word[place] * (place != odd_place)) * 0x2F0B4C47
    return mixed >> 10


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _are_kin(
    work: Workspace, one: cython.int, other: cython.int, odd_place: cython.int
) -> cython.bint:
    first, second = work.dictionary.secret(one), work.dictionary.secret(other)
    differences: cython.int = 0
    for place in range(work.dictionary.length):
        differences += first[place] != second[place] and place != odd_place
    return differences == 0
