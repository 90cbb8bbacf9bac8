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
from cython.cimports.tilewise._search.canvass import canvass
from cython.cimports.tilewise._search.dominance import prune
from cython.cimports.tilewise._search.families import late_cost
from cython.cimports.tilewise._search.foresight import list_foreseen, potential
from cython.cimports.tilewise._search.groups import descend, group_of, load_secrets, split
from cython.cimports.tilewise._search.pool import inherit, tabulate, trim
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.recursion import (
    BEAM_PRUNES_FROM,
    CANVASSED_FROM,
    FAMILY_FIRST_FROM,
    FEW_CHOICES,
    HINTS_BELOW,
    MANY_CHOICES,
    PRUNES_FROM,
    SMALLEST_FIRST_FROM,
)
from cython.cimports.tilewise._search.traps import Trap, keep_escaping, left_in_trap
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
    whole: cython.double = 0
    for index in range(count):
        whole += potential(work, frame.groups + index)
    rise: cython.longlong = 0
    # Small groups often fall short, and a large one should not have to be searched twice.
    smallest_first: cython.bint = frame.group.count >= SMALLEST_FIRST_FROM
    for step in range(count):
        group = frame.groups + (count - 1 - step if smallest_first else step)
        own = potential(work, group)
        if own > 0 and rise < gap and not work.halted():
            share = cython.cast(cython.longlong, (gap - rise) * own / max(own, whole))
            rise += _gain(work, frame, group, SOLVED, min(share + 1, gap - rise))
            whole -= own
    return rise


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
    if work.any_will_do:
        return _choose_any(work, frame)
    return _choose_with_proof(work, frame, beta)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _choose_any(work: Workspace, frame: cython.pointer[Frame]) -> Choice:
    """Return the first guess that has a strategy. Where there is none, every guess is tried."""
    best: Choice = Choice(IMPOSSIBLE, -1, True)
    trim(work, frame)
    storage = cython.declare(Trap)
    trap, storage.size = cython.address(storage), 0
    if late_cost(work, frame, trap) >= IMPOSSIBLE:
        return best
    hint: Choice = Choice(0, frame.group.known.hint, True)
    if keep_escaping(work, frame, trap, cython.address(hint), 1):
        _consider(work, frame, hint.guess, cython.address(best), trap)
    if best.bound < IMPOSSIBLE:
        return best
    prepare(work, frame)
    choices = frame.choices
    count = keep_escaping(work, frame, trap, choices, list_choices(work, frame, IMPOSSIBLE, 0))
    sort_choices(choices, count)
    for index in range(count):
        if best.bound == IMPOSSIBLE:
            _consider(work, frame, choices[index].guess, cython.address(best), trap)
    return best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _choose_with_proof(
    work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong
) -> Choice:
    known = frame.group.known
    best: Choice = Choice(beta, -1, True)
    # The groups of a root too large for a table are soon done with, so pruning seldom pays.
    is_brief: cython.bint = frame.above == work.root and work.rivals != cython.NULL
    is_brief = is_brief and not work.root.pool.rows
    is_brief |= trim(work, frame)
    if frame.group.count >= PRUNES_FROM and not is_brief:
        prepare(work, frame)

    # 1. What a family adds to every guess's bound. On a few candidates it waits for step 2.
    is_small: cython.bint = frame.group.count < FAMILY_FIRST_FROM
    storage = cython.declare(Trap)
    trap, storage.size = cython.address(storage), 0
    late: cython.longlong = 0 if is_small else late_cost(work, frame, trap)

    # 2. The guess of least bound, which often meets it. If not, its cost rules out most others.
    hint: Choice = Choice(known.bound, known.hint, True)
    if late < IMPOSSIBLE and keep_escaping(work, frame, trap, cython.address(hint), 1):
        _consider(work, frame, known.hint, cython.address(best), trap)
    if best.bound <= known.bound:
        return best
    if is_small:
        late = late_cost(work, frame, trap)
    if late >= IMPOSSIBLE:
        return Choice(IMPOSSIBLE, -1, True)

    # 3. The guesses that might still do better. If they are many, pruning pays after all.
    count: cython.int = list_foreseen(work, frame, best.bound - late)
    if count < 0:
        count = list_choices(work, frame, best.bound - late, 0)
    most: cython.int = MANY_CHOICES if is_brief else FEW_CHOICES
    if count > most and not frame.pruned and frame.group.count < PRUNES_FROM:
        prepare(work, frame)
        count = list_choices(work, frame, best.bound - late, 0)

    # 4. In a large position, a census of their groups, which refutes most and ranks the rest.
    # Its bounds depend on the cache, so they must not decide among guesses known to tie.
    choices = frame.choices
    count = keep_escaping(work, frame, trap, choices, count)
    sort_choices(choices, count)
    is_large = work.pays(frame.group.count, CANVASSED_FROM) and work.pays(count, FEW_CHOICES)
    if is_large and canvass(work, frame, choices, count, best.bound):
        count, late = _keep_under(choices, count, best.bound), 0
        if known.state != SOLVED:
            sort_choices(choices, count)

    # 5. Each that is left, until none can win.
    for index in range(count):
        if max(known.bound, choices[index].bound + late) < best.bound:
            _consider(work, frame, choices[index].guess, cython.address(best), trap)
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
    if can_trap and late_cost(work, frame, cython.NULL) >= IMPOSSIBLE:
        return Choice(IMPOSSIBLE, -1, True)

    # 2. On a few candidates, the guess of least bound.
    if frame.group.count < HINTS_BELOW:
        _consider(work, frame, known.hint, cython.address(best), cython.NULL)
        if best.bound <= known.bound:
            return best

    # 3. The most promising guesses, until one meets that bound.
    for index in range(shortlist(work, frame, work.problem.width)):
        if best.bound > known.bound:
            _consider(work, frame, frame.choices[index].guess, cython.address(best), cython.NULL)
    return best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_under(
    choices: cython.pointer[Choice], count: cython.int, beta: cython.longlong
) -> cython.int:
    kept: cython.int = 0
    for index in range(count):
        choices[kept] = choices[index]
        kept += choices[index].bound < beta
    return kept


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
    work: Workspace,
    frame: cython.pointer[Frame],
    guess: cython.int,
    best: cython.pointer[Choice],
    trap: cython.pointer[Trap],
) -> cython.void:
    if work.halted():
        return
    # With no cost to beat, start where the guess is likeliest to have no strategy.
    is_trapped: cython.bint = trap != cython.NULL and trap.size and best.bound == IMPOSSIBLE
    member: cython.int = left_in_trap(work, trap, guess) if is_trapped else -1
    if member >= 0:
        split(work, frame, work.dictionary.guess(guess))
        group = group_of(frame, member)
        if group.count < frame.group.count:
            set_floor(work, group, frame.left - 1)
            if group.known.bound < IMPOSSIBLE:
                improve(work, frame, group, FLOORED, IMPOSSIBLE)
            if group.known.bound < IMPOSSIBLE:
                _gain(work, frame, group, SOLVED, IMPOSSIBLE)
            if group.known.bound >= IMPOSSIBLE:
                return
    cost = try_guess(work, frame, work.dictionary.guess(guess), best.bound)
    if cost < best.bound:
        best.bound, best.guess = cost, guess
