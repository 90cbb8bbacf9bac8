# cython: language_level=3
"""Picking the few guesses that a beam search tries. Nothing here is a bound."""

import cython
from cython.cimports.libc.math import log2
from cython.cimports.libc.string import memmove
from cython.cimports.tilewise._search.bounds import list_choices, set_floor, sort_choices
from cython.cimports.tilewise._search.groups import split
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Workspace


def shortlist(work: Workspace, frame: cython.pointer[Frame], width: cython.int) -> cython.int:
    """List up to `width` guesses, the most promising first, and return how many.

    Collisions, which are quick to count, pick the guesses that are worth a closer look.
    """
    choices = frame.choices
    # A collision is one more word in some group, and so raises the risk of a loss.
    extra = cython.cast(cython.longlong, work.problem.toll * _loss_rate(3, frame.left - 1))
    closer: cython.int = 4 * width + 20
    if work.problem.screened:  # Looking closer is then most of the work, and pays best at once.
        closer = 10 * width if frame.above == work.base else 2 * width + 4
    count = _keep_least(choices, list_choices(work, frame, IMPOSSIBLE, extra), closer)
    for index in range(count):
        if work.halted():
            return 0
        split(work, frame, work.dictionary.guess(choices[index].guess))
        estimate: cython.longlong = 0
        for number in range(frame.group_count):
            estimate = min(
                estimate + _estimate(work, frame.groups + number, frame.left - 1), IMPOSSIBLE
            )
        choices[index].bound = estimate
    sort_choices(choices, count)

    # Guesses with the same estimate almost always split alike, and one of them will do.
    kept: cython.int = min(count, 1)
    for index in range(1, count):
        if kept < width and choices[index].bound != choices[kept - 1].bound:
            choices[kept] = choices[index]
            kept += 1
    return kept


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_least(choices: cython.pointer[Choice], count: cython.int, most: cython.int) -> cython.int:
    """Move the `most` choices of least bound to the front, and return how many there are."""
    for index in range(1, count):
        choice = choices[index]
        place = last = min(index, most)
        while place > 0 and choices[place - 1].bound > choice.bound:
            place -= 1
        if place < most:
            memmove(choices + place + 1, choices + place, (last - place) * cython.sizeof(Choice))
            choices[place] = choice
    return min(count, most)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _estimate(work: Workspace, group: cython.pointer[Group], left: cython.int) -> cython.longlong:
    """Guess a group's cost in sixteenths: its floor, the turns beyond it, and likely losses."""
    set_floor(work, group, left)
    floor: cython.longlong = min(group.known.bound, IMPOSSIBLE // 16) * 16
    if group.count <= 2:
        return floor
    # The curve follows proved costs on the original lists, by the number of words that matter.
    bits: cython.double = log2(
        group.weight / cython.cast(cython.double, work.dictionary.weights[group.ids[0]])
    )
    beyond: cython.double = group.weight * bits * (0.01 + 0.0125 * bits)
    losses: cython.double = (group.count - 1) * _loss_rate(group.count, left)
    return floor + cython.cast(cython.longlong, 16 * (beyond + losses * work.problem.toll))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _loss_rate(count: cython.int, left: cython.int) -> cython.double:
    """Guess the share of `count` candidates that will not be found in `left` turns."""
    if left < 2:
        return 0  # The floor already counts these.
    half_lost: cython.double = 80  # The size at which half are lost; tuned on the default lists.
    for _ in range(2, min(left, 8)):
        half_lost *= 45
    return count / (count + half_lost)
