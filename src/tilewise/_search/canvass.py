# cython: language_level=3
"""Raising the bounds of many guesses together, by a census of their largest groups.

That is enough to refute most guesses of a large position. The work goes in rounds: in each, a guess
that still stands enters as many more groups as promise to refute it.
"""

import cython
from cython.cimports.libc.math import log2, sqrt
from cython.cimports.tilewise._kernels.vector import BYTE_VALUES
from cython.cimports.tilewise._search.bounds import set_floor
from cython.cimports.tilewise._search.cache import SURVEYED, Knowledge
from cython.cimports.tilewise._search.canvass import FINISHED, SMALLEST
from cython.cimports.tilewise._search.census import Entry
from cython.cimports.tilewise._search.groups import descend, split
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.rolls import (
    Credit,
    Office,
    clear,
    enrol,
    is_full,
    office_for,
    survey_roll,
)
from cython.cimports.tilewise._search.workspace import Choice, Frame, Workspace

MARGIN = cython.declare(cython.double, 1.1)  # Another round costs far more than a group too many.


def canvass(
    work: Workspace,
    frame: cython.pointer[Frame],
    choices: cython.pointer[Choice],
    count: cython.int,
    beta: cython.longlong,
) -> cython.bint:
    """Raise the guesses' bounds, to `beta` where surveys show that. Say whether a census applies.

    The surveys are left in the cache, for the search of the guesses that they do not refute.
    """
    office = office_for(work, frame) if beta < IMPOSSIBLE else cython.NULL
    if not office:
        return False
    roll = cython.address(office.canvassed)
    for index in range(count):
        office.counted[index] = 0
    fruitful: cython.bint = True
    while fruitful and not work.halted():
        fruitful = False
        for index in range(count):
            if choices[index].bound < beta and office.counted[index] < FINISHED:
                if office.credit_count + BYTE_VALUES > roll.room or is_full(work, roll, frame):
                    fruitful |= _settle(work, office, frame)
                _enter_groups(work, office, frame, choices + index, office.counted + index, beta)
        fruitful |= _settle(work, office, frame)
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _enter_groups(
    work: Workspace,
    office: cython.pointer[Office],
    frame: cython.pointer[Frame],
    choice: cython.pointer[Choice],
    counted: cython.p_int,
    beta: cython.longlong,
) -> cython.void:
    """Enter the guess's next largest groups, as many as promise to refute it."""
    split(work, frame, work.dictionary.guess(choice.guess))
    weight = work.dictionary.weights[frame.group.ids[0]]
    if not counted[0]:  # Start from this turn and the groups' floors.
        choice.bound = frame.group.weight
        for index in range(frame.group_count):
            choice.bound += 2 * frame.groups[index].weight - weight
    promised: cython.double = 0
    last: cython.int = counted[0] + BYTE_VALUES
    while promised * weight < (beta - choice.bound) * MARGIN and counted[0] < last:
        group = frame.groups + counted[0]
        is_large: cython.bint = counted[0] < frame.group_count and group.count > 2
        is_large = is_large and work.pays(group.count, SMALLEST * work.layers)
        below = descend(work, frame, group) if is_large else cython.NULL
        if not below:
            counted[0] = FINISHED
            return
        counted[0] += 1
        set_floor(work, group, below.left)
        choice.bound -= group.known.bound
        work.cache.recall(cython.address(below.key), cython.address(group.known))
        choice.bound += group.known.bound
        if group.known.state < SURVEYED:
            entry = enrol(office, cython.address(office.canvassed), cython.address(below.key))
            office.credits[office.credit_count] = Credit(choice, entry, group.known.bound)
            office.credit_count += 1
            order = _order_of(group.count)
            score = (
                _usual_score(group.count) * (office.found[order] + 1) / (office.expected[order] + 1)
            )
            promised += 3 * group.count - score - group.known.bound // weight


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _usual_score(count: cython.int) -> cython.double:
    """Guess a group's best score, by a rule of thumb for English words."""
    score: cython.double = min(4.8 * sqrt(count), 0.8 * count + 1, 150)
    return score


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _order_of(count: cython.int) -> cython.int:
    return cython.cast(cython.int, log2(count))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _settle(
    work: Workspace, office: cython.pointer[Office], frame: cython.pointer[Frame]
) -> cython.bint:
    """Survey the round's entries and credit their guesses. Say whether any was surveyed."""
    roll, weight = cython.address(office.canvassed), work.dictionary.weights[frame.group.ids[0]]
    survey_roll(work, office, roll, frame)
    fruitful: cython.bint = False
    for index in range(roll.count):
        entry = roll.entries + index
        if entry.score:
            known = Knowledge(_bound(entry, weight), SURVEYED, entry.hint)
            work.cache.store(cython.address(entry.key), cython.address(known))
            size = entry.key.words[1]
            office.expected[_order_of(size)] += _usual_score(size)
            office.found[_order_of(size)] += entry.score
            fruitful = True
    for index in range(office.credit_count):
        credit = office.credits[index]
        if credit.entry.score:
            raised = credit.choice.bound + max(0, _bound(credit.entry, weight) - credit.bound)
            credit.choice.bound = raised
    clear(roll)
    office.credit_count = 0
    return fruitful


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _bound(entry: cython.pointer[Entry], weight: cython.longlong) -> cython.longlong:
    bound: cython.longlong = weight * (3 * entry.key.words[1] - entry.score)
    return bound
