# cython: language_level=3
"""Branch and bound.

Each function takes a `beta`, the cost to beat. A result under `beta` is exact; any other is only
a lower bound, which is all that it takes to refute a guess.
"""

import cython
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._search.beam import shortlist
from cython.cimports.tilewise._search.bounds import list_choices, set_floor, sort_choices, survey
from cython.cimports.tilewise._search.cache import FLOORED, SOLVED, SURVEYED
from cython.cimports.tilewise._search.dominance import prune
from cython.cimports.tilewise._search.families import late_cost
from cython.cimports.tilewise._search.groups import descend, load_secrets, split
from cython.cimports.tilewise._search.pool import inherit, tabulate
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.recursion import (
    BEAM_PRUNES_FROM,
    FEW_CHOICES,
    HINTS_BELOW,
    PRUNES_FROM,
)
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Workspace


def try_guess(
    work: Workspace, frame: cython.pointer[Frame], guess: cython.p_ushort, beta: cython.longlong
) -> cython.longlong:
    """Return the cost of the frame's position if `guess` is played.

    That is this turn plus the groups' costs, so the sum of their bounds is a bound on it. The
    bounds are raised by ever dearer means, until the sum reaches `beta` or all are exact.
    """
    work.nodes += 1
    split(work, frame, guess)
    groups = frame.groups
    if frame.above != work.base and groups[0].count == frame.group.count:
        # A guess that tells nothing only uses a turn, and never makes more guesses legal.
        return beta
    total: cython.longlong = work.problem.turn_cost(
        frame.group.weight, frame.group.count, frame.left
    )

    # 1. Floors.
    unsolved: cython.int = 0
    for index in range(frame.group_count):
        set_floor(work, groups + index, frame.left - 1)
        total += groups[index].known.bound
        unsolved += groups[index].known.state != SOLVED
        if total >= beta:
            return _capped(total)

    # 2. What the cache knows, then 3. surveys, which seldom show a group to be impossible and so
    # need a cost to beat. The largest groups gain most, and go first.
    last_state: cython.int = SURVEYED if beta < IMPOSSIBLE else FLOORED
    for state in range(FLOORED, last_state + 1):
        for index in range(unsolved):
            total += _gain(work, frame, groups + index, state, beta - total)
            if total >= beta or work.halted():
                return _capped(total)

    # 4. A search of each group for its share of the gap, and 5. for all that is left of it.
    if beta < IMPOSSIBLE:
        total += _share_gap(work, frame, unsolved, beta - total)
    # With no cost to beat, only an impossible group refutes. If the groups have two turns the
    # largest is the likeliest; with more, a small one that fails does so far sooner.
    smallest_first: cython.bint = beta == IMPOSSIBLE and frame.left > 3
    for step in range(unsolved):
        if total >= beta or work.halted():
            break
        index = unsolved - 1 - step if smallest_first else step
        total += _gain(work, frame, groups + index, SOLVED, beta - total)
    return _capped(total)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _share_gap(
    work: Workspace, frame: cython.pointer[Frame], count: cython.int, gap: cython.longlong
) -> cython.longlong:
    """Try to raise the first `count` groups' bounds by `gap` in all, and return the rise.

    Raising a bound gets dearer with every step, so a little from each beats a lot from one.
    """
    potential: cython.double = 0
    for index in range(count):
        potential += _potential(frame.groups + index)
    rise: cython.longlong = 0
    for index in range(count):
        own = _potential(frame.groups + index)
        if own > 0 and rise < gap and not work.halted():
            share = cython.cast(cython.longlong, (gap - rise) * own / max(own, potential))
            rise += _gain(work, frame, frame.groups + index, SOLVED, min(share + 1, gap - rise))
            potential -= own
    return rise


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _potential(group: cython.pointer[Group]) -> cython.double:
    """Guess how far a group's cost is above its bound, relative to other groups."""
    if group.known.state == SOLVED:
        return 0
    potential: cython.double = cython.cast(cython.double, group.weight) * min(group.count, 100)
    return potential


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gain(
    work: Workspace,
    frame: cython.pointer[Frame],
    group: cython.pointer[Group],
    state: cython.int,
    room: cython.longlong,
) -> cython.longlong:
    """Improve a group's bound, by `room` or more if need be, and return by how much it rose."""
    before: cython.longlong = group.known.bound
    if state == FLOORED or group.known.state < state:
        improve(work, frame, group, state, before + room if room < IMPOSSIBLE // 2 else IMPOSSIBLE)
    after: cython.longlong = group.known.bound
    return after - before


def improve(
    work: Workspace,
    frame: cython.pointer[Frame],
    group: cython.pointer[Group],
    state: cython.int,
    beta: cython.longlong,
) -> cython.void:
    """Bring what is known of one of the frame's groups up to `state`, or its bound to `beta`."""
    known = cython.address(group.known)
    below = descend(work, frame, group)
    if not below:
        return
    if state == FLOORED:
        work.cache.recall(cython.address(below.key), known)
        return
    if known.state < SURVEYED:
        survey(work, below, beta)
    if state == SOLVED and known.state < SOLVED and known.bound < beta:
        best = choose(work, below, beta)
        known.bound = best.bound
        if known.bound < beta:
            known.state, known.hint = SOLVED, best.guess
    if not work.halted():
        work.cache.store(cython.address(below.key), known)


def choose(work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong) -> Choice:
    """Return the best guess of a surveyed position with its cost, or no guess and a bound."""
    require(frame.group.known.state >= SURVEYED)
    inherit(work, frame)
    load_secrets(work, frame)
    if work.problem.width:
        return _choose_in_beam(work, frame, beta)
    return _choose_with_proof(work, frame, beta)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _choose_with_proof(
    work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong
) -> Choice:
    known = frame.group.known
    best: Choice = Choice(beta, -1, True)
    if frame.group.count >= PRUNES_FROM:
        prepare(work, frame)

    # 1. The guess of least bound, which often meets it. If not, its cost rules out most others.
    _consider(work, frame, known.hint, cython.address(best))
    if best.bound <= known.bound:
        return best

    # 2. What a family adds to every guess's bound.
    late: cython.longlong = late_cost(work, frame)
    if late >= IMPOSSIBLE:
        return Choice(IMPOSSIBLE, -1, True)

    # 3. The guesses that might still do better. If they are many, pruning pays after all.
    count: cython.int = list_choices(work, frame, best.bound - late, 0)
    if count > FEW_CHOICES and not frame.pruned:
        prepare(work, frame)
        count = list_choices(work, frame, best.bound - late, 0)

    # 4. Each of them, by its bound, until the rest cannot win.
    sort_choices(frame.choices, count)
    for index in range(count):
        choice = frame.choices[index]
        if best.bound <= max(known.bound, choice.bound + late):
            break
        _consider(work, frame, choice.guess, cython.address(best))
    return best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _choose_in_beam(work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong) -> Choice:
    known = frame.group.known
    best: Choice = Choice(beta, -1, True)
    if frame.group.count >= BEAM_PRUNES_FROM:
        prepare(work, frame)

    # 1. Where clues bind later guesses, families set traps that a beam would take ages to rule out.
    can_trap: cython.bint = work.problem.mode != NORMAL and not work.problem.surcharge
    if can_trap and late_cost(work, frame) >= IMPOSSIBLE:
        return Choice(IMPOSSIBLE, -1, True)

    # 2. On a few candidates, the guess of least bound.
    if frame.group.count < HINTS_BELOW:
        _consider(work, frame, known.hint, cython.address(best))
        if best.bound <= known.bound:
            return best

    # 3. The most promising guesses, until one meets that bound.
    for index in range(shortlist(work, frame, work.problem.width)):
        if best.bound > known.bound:
            _consider(work, frame, frame.choices[index].guess, cython.address(best))
    return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _capped(total: cython.longlong) -> cython.longlong:
    """Keep impossible costs from adding up to an overflow."""
    capped: cython.longlong = min(total, IMPOSSIBLE)
    return capped


def prepare(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Spend a little on the pool, so that every position below scans less."""
    if not work.problem.screened:  # A screened pool is not handed down.
        prune(work, frame)
        tabulate(work, frame)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _consider(
    work: Workspace, frame: cython.pointer[Frame], guess: cython.int, best: cython.pointer[Choice]
) -> cython.void:
    if work.halted():
        return
    cost = try_guess(work, frame, work.dictionary.guess(guess), best.bound)
    if cost < best.bound:
        best.bound, best.guess = cost, guess
