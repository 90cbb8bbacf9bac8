# cython: language_level=3
"""Lower bounds on the cost of positions and guesses.

All rest on one fact: a guess wins for at most one candidate. So after a guess, every candidate
but the guess itself pays for a second turn, and in each group all but one pay for a third. At
best that one is the heaviest, and the others are said to *collide* with it. So

    the bound of a guess = the first turn of all + the second turn of all      (the base)
                           - the second turn of the guess, if it is a candidate
                           + the third turn of each candidate that collides    (its loss)

With equal weights, batch, catch, hatch and mound have a base of 8. The guess "batch" saves 1 and
leaves catch and hatch to collide, so its bound is 8. Later turns are not counted.
"""

import cython
from cython.cimports.libc.stdlib import qsort
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.bits import lowest_bit
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.vector import (
    MAX_SIFTED,
    score_secrets,
    sift,
    sift_by_ticks,
    sift_layers,
)
from cython.cimports.tilewise._search.bounds import (
    FEW_TO_SORT,
    SAMPLE,
    SCREENED_CANDIDATES,
    TICK_COST,
    Scale,
)
from cython.cimports.tilewise._search.cache import FLOORED, SOLVED, SURVEYED, Knowledge
from cython.cimports.tilewise._search.dominance import prune
from cython.cimports.tilewise._search.pool import MOST_COMPARED, adopt, inherit, tabulate, trim
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Workspace


def set_floor(work: Workspace, group: cython.pointer[Group], left: cython.int) -> cython.void:
    """Bound a group without looking at any guess.

    Sound because all pay for one turn, and all but one, at best the heaviest, for another.
    For one or two candidates, guessing the heaviest achieves it. And where any strategy will do,
    a turn for each candidate is one: they are legal in every mode.
    """
    require(group.count > 0)
    heaviest = group.ids[0]
    require(
        work.dictionary.weights[heaviest] >= work.dictionary.weights[group.ids[group.count - 1]]
    )
    rest = group.weight - work.dictionary.weights[heaviest]
    bound = work.problem.turn_cost(group.weight, group.count, left)
    bound += work.problem.turn_cost(rest, group.count - 1, left - 1)
    group.known.bound = min(bound, IMPOSSIBLE)
    is_settled: cython.bint = group.count <= 2 or (work.any_will_do and group.count <= left)
    group.known.state = SOLVED if is_settled else FLOORED
    group.known.hint = work.dictionary.guess_of_secret[heaviest]


def survey(work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong) -> cython.void:
    """Raise the position's bound to the least of its guesses' bounds, and note that guess.

    Sound because a strategy has to start with one of them. If no bound is under `beta`, the survey
    may stop at showing that, which is far quicker, and leave the position only FLOORED.
    """
    work.nodes += 1
    known = cython.address(frame.group.known)
    if work.problem.screened and frame.group.count > SCREENED_CANDIDATES:
        known.state = SURVEYED  # Not every candidate would be listed, and the floor will do.
        return
    scale = _scale(work, frame, 0)
    # With two turns left a guess must tell all the candidates apart, and so the first few too.
    last_chance: cython.bint = scale.unit == IMPOSSIBLE and frame.group.count > SAMPLE
    if last_chance and least_collisions(work, frame, frame.group.ids, SAMPLE, 1):
        known[0] = Knowledge(IMPOSSIBLE, SURVEYED, -1)
        return
    least: Choice = Choice(IMPOSSIBLE, -1, True)
    for index in range(_list_candidates(work, frame, scale, IMPOSSIBLE, frame.choices)):
        if frame.choices[index].bound < least.bound:
            least = frame.choices[index]
    enough: cython.longlong = least.bound if scale.unit == IMPOSSIBLE else min(least.bound, beta)
    if enough > scale.base:
        inherit(work, frame)
        if not trim(work, frame) and frame.group.count > MOST_COMPARED:
            prune(work, frame)
        if _sift_pool(work, frame, scale, enough - scale.base, True):
            enough = least.bound = scale.base + work.survivors[0].loss * scale.unit
            least.guess = frame.pool.ids[work.survivors[0].column]
    state: cython.int = SURVEYED if enough == least.bound else FLOORED
    known[0] = Knowledge(max(known.bound, enough), state, least.guess)


def least_collisions(
    work: Workspace,
    frame: cython.pointer[Frame],
    ids: cython.p_int,
    count: cython.int,
    cap: cython.int,
) -> cython.int:
    """Return how few of these candidates any legal guess makes collide, or `cap` if no fewer."""
    inherit(work, frame)
    group, rows = frame.group, frame.pool.rows
    subset = cython.declare(Group)
    subset.ids, subset.count = ids, count
    frame.group = cython.address(subset)
    if _sift_pool(work, frame, Scale(0, 1, cython.NULL), cap, True):
        cap = work.survivors[0].loss
    frame.group, frame.pool.rows = group, rows
    return cap


def list_choices(
    work: Workspace, frame: cython.pointer[Frame], beta: cython.longlong, extra: cython.longlong
) -> cython.int:
    """List the guesses whose bound is under `beta`, and return how many.

    An `extra` cost for each collision makes the bounds mere estimates, for ordering a beam.
    """
    require(frame.inherited)
    scale = _scale(work, frame, extra)
    count: cython.int = _list_candidates(work, frame, scale, beta, frame.choices)
    if frame.above == work.base:
        count = _keep_listed(work, frame.choices, count)
    return _list_others(work, frame, scale, beta, frame.choices, count)


def list_among(
    work: Workspace, frame: cython.pointer[Frame], listed: cython.p_uchar, beta: cython.longlong
) -> cython.int:
    """Do as `list_choices` does, but in place of the pool take the guesses with a bit by id."""
    scale, few = _scale(work, frame, 0), work.spare
    candidates: cython.int = _list_candidates(work, frame, scale, beta, frame.choices)
    count: cython.int = 0
    for byte in range(work.dictionary.guess_count // 8 + 1):
        bits: cython.uint = listed[byte]
        while bits:
            few.own.ids[count] = 8 * byte + lowest_bit(bits)
            count += 1
            bits &= bits - 1
    adopt(work, few, count)
    return _list_others(work, few, scale, beta, frame.choices, candidates)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _list_others(
    work: Workspace,
    frame: cython.pointer[Frame],
    scale: Scale,
    beta: cython.longlong,
    choices: cython.pointer[Choice],
    candidates: cython.int,
) -> cython.int:
    """Add to the listed candidates the pool's other guesses under `beta`, and count them all."""
    count, flags = candidates, work.flags
    for index in range(candidates):
        flags[choices[index].guess] = True
    for index in range(_sift_pool(work, frame, scale, beta - scale.base, False)):
        survivor = work.survivors[index]
        guess = frame.pool.ids[survivor.column]
        choices[count] = Choice(scale.base + survivor.loss * scale.unit, guess, True)
        count += not flags[guess]
    for index in range(candidates):
        flags[choices[index].guess] = False
    return count


def sort_choices(choices: cython.pointer[Choice], count: cython.int) -> cython.void:
    """Order by bound, then possible winners first, then alphabetically."""
    if count > FEW_TO_SORT:
        qsort(choices, count, cython.sizeof(Choice), _compare)
        return
    for index in range(1, count):
        choice, place = choices[index], index
        while place > 0 and _compare(choices + place - 1, cython.address(choice)) > 0:
            choices[place] = choices[place - 1]
            place -= 1
        choices[place] = choice


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_listed(work: Workspace, choices: cython.pointer[Choice], count: cython.int) -> cython.int:
    """Drop the choices that are not among the problem's guesses, and return how many are left."""
    listed = work.base.pool
    for column in range(listed.columns.count):
        work.flags[listed.ids[column]] = True
    kept: cython.int = 0
    for index in range(count):
        choices[kept] = choices[index]
        kept += work.flags[choices[index].guess]
    memset(work.flags, 0, work.dictionary.guess_count)
    return kept


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _compare(first: cython.p_const_void, second: cython.p_const_void) -> cython.int:
    one = cython.cast(cython.pointer[Choice], first)
    other = cython.cast(cython.pointer[Choice], second)
    if one.bound != other.bound:
        return -1 if one.bound < other.bound else 1
    order: cython.int = one.cannot_win - other.cannot_win or one.guess - other.guess
    return order


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _scale(work: Workspace, frame: cython.pointer[Frame], extra: cython.longlong) -> Scale:
    """Price each candidate's third turn in 16 bits. Rounding down keeps the bounds sound."""
    group, left, weights = frame.group, frame.left, work.dictionary.weights
    base = work.problem.turn_cost(group.weight, group.count, left)
    base += work.problem.turn_cost(group.weight, group.count, left - 1)
    lightest = weights[group.ids[group.count - 1]]
    unit = work.problem.turn_cost(lightest, 1, left - 2)
    if unit == IMPOSSIBLE:
        return Scale(base, unit, cython.NULL)
    if group.count == 1 or weights[group.ids[1]] == lightest:  # The heaviest never collides.
        return Scale(base, unit + extra, cython.NULL)
    rest = group.weight - weights[group.ids[0]]
    unit = (
        work.problem.turn_cost(rest, group.count - 1, left - 2) + extra * group.count
    ) // 65535 + 1
    work.prices[0] = 0
    for index in range(1, group.count):
        price = work.problem.turn_cost(weights[group.ids[index]], 1, left - 2)
        work.prices[index] = (price + extra) // unit
    return Scale(base, unit, work.prices)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _list_candidates(
    work: Workspace,
    frame: cython.pointer[Frame],
    scale: Scale,
    beta: cython.longlong,
    choices: cython.pointer[Choice],
) -> cython.int:
    """List the candidates whose bound is under `beta`. They are legal in every mode."""
    group, spare, weights = frame.group, work.spare, work.dictionary.weights
    spare.group = group
    listed: cython.int = group.count
    if work.problem.screened:  # The rest seldom win, so they must earn a place by their letters.
        listed = min(listed, SCREENED_CANDIDATES)
    for index in range(listed):
        spare.own.ids[index] = work.dictionary.guess_of_secret[group.ids[index]]
    adopt(work, spare, listed)
    most_saved = work.problem.turn_cost(weights[group.ids[0]], 1, frame.left - 1)
    count: cython.int = 0
    for index in range(_sift_pool(work, spare, scale, beta - scale.base + most_saved, False)):
        column, loss = work.survivors[index].column, work.survivors[index].loss
        saved = work.problem.turn_cost(weights[group.ids[column]], 1, frame.left - 1)
        choices[count] = Choice(
            scale.base - saved + loss * scale.unit, spare.own.ids[column], False
        )
        count += choices[count].bound < beta
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sift_pool(
    work: Workspace,
    frame: cython.pointer[Frame],
    scale: Scale,
    room: cython.longlong,
    least_only: cython.bint,
) -> cython.int:
    """List as survivors the guesses whose collisions cost less than `room`; return how many."""
    if room <= 0:
        return 0
    group, pool = frame.group, cython.address(frame.pool)
    cap: cython.int = min((room - 1) // scale.unit + 1, 1 << 30)
    rows, prices, count, guesses = work.rows, scale.prices, group.count, pool.columns.count
    # Pairs are compared for every guess, until it has too many collisions. Marks are ticked off
    # only for the legal guesses, but to the end.
    reached: cython.double = min(count, 2.0 * cap + 16)
    ticking: cython.double = TICK_COST * (pool.legal_count + 0.3 * guesses) * count
    can_tick: cython.bint = not prices and work.layers == 1
    by_ticks: cython.bint = can_tick and (
        count > MAX_SIFTED or ticking < reached * reached * guesses
    )
    needs_table: cython.bint = can_tick or count <= MOST_COMPARED
    if needs_table:
        tabulate(work, frame)
    if not needs_table or not pool.rows:
        return _sift_by_counting(work, frame, prices, cap, least_only)
    require(by_ticks or count <= MAX_SIFTED)
    for index in range(count):
        rows[index] = pool.rows[group.ids[index]]
    found: cython.int
    if by_ticks:
        found = sift_by_ticks(rows, count, pool.legal, guesses, cap, least_only, work.survivors)
    elif work.layers == 1:
        found = sift(rows, prices, count, pool.legal, guesses, cap, least_only, work.survivors)
    else:
        found = sift_layers(
            rows, work.layers, prices, count, pool.legal, guesses, cap, least_only, work.survivors
        )
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sift_by_counting(
    work: Workspace,
    frame: cython.pointer[Frame],
    prices: cython.p_ushort,
    cap: cython.int,
    least_only: cython.bint,
) -> cython.int:
    """Do what `sift` does, one guess at a time and with no table."""
    count, codes, bins = frame.group.count, work.codes, work.bins
    found: cython.int = 0
    secrets = cython.address(work.spare.secrets)
    work.dictionary.gather(work.dictionary.secrets, frame.group.ids, count, secrets)
    for column in range(frame.pool.columns.count):
        if not frame.pool.legal[column] or work.halted():
            continue
        guess = work.dictionary.guess(frame.pool.ids[column])
        score_secrets(guess, secrets, work.dictionary.naive, codes)
        loss: cython.int = 0
        for index in range(count):
            loss += bins[codes[index]] * (prices[index] if prices else 1)
            bins[codes[index]] = 1
        if work.dictionary.code_count < 4 * count:
            memset(bins, 0, work.dictionary.code_count * cython.sizeof(cython.int))
        else:
            for index in range(count):
                bins[codes[index]] = 0
        if loss < cap:
            if least_only:
                found, cap = 0, loss
            work.survivors[found].column, work.survivors[found].loss = column, loss
            found += 1
    return found
