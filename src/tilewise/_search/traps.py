# cython: language_level=3
"""Showing that a family cannot be told apart in the turns left.

A guess's *peel* is the members that it may single out: those whose own letter it has in the odd
place, or has more often than the rest of their word does. All the others give it the same marks,
and the secret may be any of them. So before the last turn, the peels of the guesses played must
*cover* all the members but one. If no legal guesses do, the position has no strategy; and a guess
is no use unless its peel is part of such a cover. The idea is from Alex Selby's solver.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.bits import count_bits, lowest_bit
from cython.cimports.tilewise._search.traps import (
    MOST_MEMBERS,
    MOST_PEELS,
    MOST_STEPS,
    ByMember,
    Peels,
    Trap,
    Verdicts,
)
from cython.cimports.tilewise._search.workspace import Choice, Frame, Workspace


def set_trap(
    work: Workspace,
    frame: cython.pointer[Frame],
    trap: cython.pointer[Trap],
    family: cython.p_int,
    size: cython.int,
) -> cython.bint:
    """Study a family of at least two, and say whether it leaves the position no strategy."""
    first, second = work.dictionary.secret(family[0]), work.dictionary.secret(family[1])
    trap.size, trap.place = min(size, MOST_MEMBERS), 0
    while first[trap.place] == second[trap.place]:
        trap.place += 1
    memset(trap.shared, 0, cython.sizeof(trap.shared))
    for member in range(trap.size):
        trap.members[member] = family[member]
        word = work.dictionary.secret(family[member])
        copies: cython.int = -1
        for place in range(work.dictionary.length):
            copies += word[place] == word[trap.place]
        trap.shared[min(copies, 2)] |= cython.cast(cython.uint, 1) << member

    _note_letters(work, trap, True)
    trap.peel_count = 0
    for column in range(frame.pool.columns.count):
        if frame.pool.legal[column] and trap.peel_count < MOST_PEELS:
            _add_peel(trap, _peel(work, trap, frame.pool.ids[column]))
    for index in range(frame.group.count):  # They may be played even if they are not listed.
        if trap.peel_count < MOST_PEELS:
            guess = work.dictionary.guess_of_secret[frame.group.ids[index]]
            _add_peel(trap, _peel(work, trap, guess))
    _note_letters(work, trap, False)
    if trap.peel_count == MOST_PEELS:  # Some may be missing.
        trap.size = 0
        return False
    return not _escapes(trap, 0, frame.left - 1)


def keep_escaping(
    work: Workspace,
    frame: cython.pointer[Frame],
    trap: cython.pointer[Trap],
    choices: cython.pointer[Choice],
    count: cython.int,
) -> cython.int:
    """Drop the choices after which the family cannot be told apart. Return how many are left."""
    if not trap.size:
        return count
    # The last peel met with each hash, and whether it escapes: most are met again and again.
    met = cython.declare(Peels)
    escapes = cython.declare(Verdicts)
    memset(met, 0, cython.sizeof(met))
    memset(escapes, _escapes(trap, 0, frame.left - 2), cython.sizeof(escapes))
    _note_letters(work, trap, True)
    kept: cython.int = 0
    for index in range(count):
        peel = _peel(work, trap, choices[index].guess)
        slot: cython.uint = peel % (MOST_PEELS - 3)
        if met[slot] != peel:
            met[slot] = peel
            escapes[slot] = work.halted() or _escapes(trap, peel, frame.left - 2)
        choices[kept] = choices[index]
        kept += escapes[slot]
    _note_letters(work, trap, False)
    return kept


def left_in_trap(work: Workspace, trap: cython.pointer[Trap], guess: cython.int) -> cython.int:
    """Return a member that the guess does not single out, or -1."""
    _note_letters(work, trap, True)
    rest: cython.uint = _members(trap) & ~_peel(work, trap, guess)
    _note_letters(work, trap, False)
    member: cython.int = trap.members[lowest_bit(rest)] if rest else -1
    return member


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _members(trap: cython.pointer[Trap]) -> cython.uint:
    members: cython.uint = trap.shared[0] | trap.shared[1] | trap.shared[2]
    return members


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _note_letters(work: Workspace, trap: cython.pointer[Trap], noted: cython.bint) -> cython.void:
    """Give each member's own letter its bit in the tally, or clear the tally again."""
    for member in range(trap.size):
        letter = work.dictionary.secret(trap.members[member])[trap.place]
        work.tally[letter] = cython.cast(cython.uint, noted) << member


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _peel(work: Workspace, trap: cython.pointer[Trap], guess: cython.int) -> cython.uint:
    word = work.dictionary.guess(guess)
    once: cython.uint = 0
    twice: cython.uint = 0
    thrice: cython.uint = 0
    for place in range(work.dictionary.length):
        bit: cython.uint = work.tally[word[place]]
        once, twice, thrice = once | bit, twice | once & bit, thrice | twice & bit
    peel: cython.uint = once & trap.shared[0] | twice & trap.shared[1] | thrice & trap.shared[2]
    peel |= work.tally[word[trap.place]]
    return peel


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _add_peel(trap: cython.pointer[Trap], peel: cython.uint) -> cython.void:
    peels: cython.p_uint = trap.peels
    for index in range(trap.peel_count):
        if not peel & ~peels[index]:
            return
    kept: cython.int = 0
    for index in range(trap.peel_count):
        peels[kept] = peels[index]
        kept += (peels[index] & ~peel) != 0
    peels[kept], trap.peel_count = peel, kept + 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _escapes(trap: cython.pointer[Trap], peel: cython.uint, turns: cython.int) -> cython.bint:
    """Say whether this peel and so many more may cover all the members but one."""
    trap.steps = 0
    return _covers(trap, trap.peels, trap.peel_count, _members(trap) & ~peel, turns, 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _covers(
    trap: cython.pointer[Trap],
    peels: cython.p_uint,
    count: cython.int,
    members: cython.uint,
    turns: cython.int,
    spared: cython.int,
) -> cython.bint:
    """Say whether `turns` of these peels may cover all but `spared` of the members."""
    wanted: cython.int = _size(members) - spared
    if wanted <= 0 or trap.steps > MOST_STEPS:
        return True
    trap.steps += count
    widest: cython.int = 0
    for index in range(count):
        widest = max(widest, _size(peels[index] & members))
    if wanted > turns * widest or turns <= 1:
        return wanted <= turns * widest

    # Only a peel that makes up for the others is of use. The rarest member is in one, or spared.
    useful = cython.declare(Peels)
    holders = cython.declare(ByMember)
    memset(holders, 0, cython.sizeof(holders))
    kept: cython.int = 0
    for index in range(count):
        peel = useful[kept] = peels[index] & members
        if _size(peel) >= max(wanted - (turns - 1) * widest, 1):
            kept += 1
            while peel:
                holders[lowest_bit(peel)] += 1
                peel &= peel - 1
    rarest: cython.int = lowest_bit(members)
    for member in range(trap.size):
        if members >> member & 1 and holders[member] < holders[rarest]:
            rarest = member
    for index in range(kept - 1, -1, -1):
        peel = useful[index]
        if peel >> rarest & 1:
            kept -= 1
            useful[index] = useful[kept]  # Every cover with it is tried now.
            if _covers(trap, useful, kept, members ^ peel, turns - 1, spared):
                return True
    rest: cython.uint = members ^ cython.cast(cython.uint, 1) << rarest
    return spared and _covers(trap, useful, kept, rest, turns, 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _size(members: cython.uint) -> cython.int:
    return cython.cast(cython.int, count_bits(members))
