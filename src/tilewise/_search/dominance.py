# cython: language_level=3
"""Dropping guesses that cannot beat another, and putting the promising ones first.

A guess's *probe* is what it can reveal about the candidates. A tile reveals nothing if they all
have its letter in the same places. If none has it in the tile's place, and the guess has no other
copy, the tile reveals only whether the letter is present.

In normal mode, a guess whose probe is part of another's can be dropped. The other splits the
candidates, and any subset of them, at least as finely, and a subset never costs more than the
whole. The one thing lost is a chance to win, so `bounds` always tries the candidates themselves.

In hard mode more information also means fewer legal guesses, so only exact equals are dropped:
guesses that differ just in letters that no candidate has. Those tiles are always grey, and no
constraint of hard mode names them. The stricter modes do name them, and drop nothing.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.clues import HARD, NORMAL
from cython.cimports.tilewise._search.dominance import (
    GRADES,
    MOST_LETTERS,
    MOST_TILES,
    QUEUED,
    Letter,
    Queue,
    Starts,
)
from cython.cimports.tilewise._search.pool import adopt, compact
from cython.cimports.tilewise._search.workspace import Frame, Probe, Workspace


def prune(work: Workspace, frame: cython.pointer[Frame]) -> cython.void:
    """Give the frame a pool of its own, without the needless guesses."""
    if frame.pruned:
        return
    frame.pruned = True
    mode, length = work.problem.mode, work.dictionary.length
    if (
        mode not in (NORMAL, HARD)
        or length > MOST_TILES
        or work.dictionary.letter_count > MOST_LETTERS
    ):
        compact(work, frame)
        return
    letters = cython.declare(Letter[MOST_LETTERS])
    _study_letters(work, frame, letters)

    mask: cython.int = 63
    while mask < 2 * frame.pool.legal_count - 1:
        mask = 2 * mask + 1
    memset(work.slots, 0, (mask + 1) * cython.sizeof(cython.int))
    memset(work.sieve, 0, mask + 1)
    count: cython.int = 0
    for column in range(frame.pool.columns.count):
        if frame.pool.legal[column]:
            probe = work.probes[count] = _probe(work, frame.pool.ids[column], letters)
            hashed = _hash(probe.tiles, probe.presence)
            work.sieve[hashed // 8 & mask] |= 1 << hashed % 8
            slot = _slot(work, mask, probe.tiles, probe.presence)
            if not slot[0]:
                count += 1
                slot[0] = count
    if mode == NORMAL:
        _dominate_parts(work, mask, count)

    adopt(work, frame, _order(work, count, letters, frame.own.ids))
    frame.pool.lineage = frame.key.hash


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _study_letters(
    work: Workspace, frame: cython.pointer[Frame], letters: cython.pointer[Letter]
) -> cython.void:
    group = frame.group
    first = work.dictionary.secret(group.ids[0])
    memset(letters, 0, MOST_LETTERS * cython.sizeof(Letter))
    for index in range(group.count):
        secret = work.dictionary.secret(group.ids[index])
        seen: cython.ulonglong = 0
        for place in range(work.dictionary.length):
            letter = letters + secret[place]
            letter.holders += not seen & _bit(secret[place])
            seen |= _bit(secret[place])
            letter.places |= 1 << place
            if secret[place] != first[place] or work.problem.mode == HARD:
                letter.live = letters[first[place]].live = True
    for index in range(MOST_LETTERS):
        letter = letters + index
        if letter.live:
            # A letter that all of them hold still divides them by its place.
            divided: cython.int = max(
                min(letter.holders, group.count - letter.holders), letter.holders // 4
            )
            letter.worth = 1 + (2 * GRADES // work.dictionary.length - 4) * divided // group.count
        if letter.holders == group.count:
            letter.holders = 0  # Its presence is no news.


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _probe(work: Workspace, guess: cython.int, letters: cython.pointer[Letter]) -> Probe:
    """Work out what a guess can reveal: the letters whose place counts, and those merely sought.

    Take the candidates batch, catch, latch and match, in normal mode, and the guess "climb".

        c  catch has it first, so the tile may be green or not    tiles: c at place 0
        l  latch has it, but no candidate in this place           presence: l
        i  no candidate has it                                    nothing
        m  as for l                                               presence: m
        b  as for l                                               presence: b

    The probe of "clomb" is the same, and that of "clump" lacks only the b, so one of the three is
    kept. A letter that the guess repeats always counts by its place, as its tiles share yellows.
    """
    word, length = work.dictionary.guess(guess), work.dictionary.length
    seen: cython.ulonglong = 0
    repeated: cython.ulonglong = 0 if work.problem.mode == NORMAL else ~seen
    for place in range(length):
        repeated |= seen & _bit(word[place])
        seen |= _bit(word[place])
    probe: Probe = Probe(0, 0, guess, False)
    for place in range(length):
        code: cython.ulonglong = word[place]
        letter = letters + code
        placed: cython.ulonglong = (letter.places >> place | repeated >> code) & letter.live
        news: cython.ulonglong = letter.holders != 0
        probe.tiles |= placed * code << 8 * place
        probe.presence |= (news & ~placed) << code
    return probe


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _dominate_parts(work: Workspace, mask: cython.int, count: cython.int) -> cython.void:
    """Mark the probes that are one step weaker than another.

    Most such parts are no guess's probe. Sieving them into a queue spares a branch for each.
    """
    queue = cython.declare(Queue)
    queued: cython.int = 0
    for index in range(count):
        tiles, presence = work.probes[index].tiles, work.probes[index].presence
        rest = presence
        for place in range(work.dictionary.length):
            code: cython.ulonglong = tiles >> 8 * place & 255
            fewer = tiles ^ code << 8 * place
            queued += _sieve(work, mask, fewer, presence, queue + queued) & (code != 0)
            queued += _sieve(work, mask, fewer, presence | _bit(code), queue + queued) & (code != 0)
            queued += _sieve(work, mask, tiles, presence ^ rest & -rest, queue + queued) & (
                rest != 0
            )
            rest &= rest - 1
        if queued > QUEUED - 3 * MOST_TILES or index == count - 1:
            for part in range(queued):
                found = _slot(work, mask, queue[part].tiles, queue[part].presence)[0]
                if found:
                    work.probes[found - 1].dominated = True
            queued = 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _sieve(
    work: Workspace,
    mask: cython.int,
    tiles: cython.ulonglong,
    presence: cython.ulonglong,
    part: cython.pointer[Probe],
) -> cython.int:
    """Write down a part, and return 1 if some guess may have it as its probe, or else 0."""
    part.tiles, part.presence = tiles, presence
    hashed = _hash(tiles, presence)
    passes: cython.int = work.sieve[hashed // 8 & mask] >> hashed % 8 & 1
    return passes


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _hash(tiles: cython.ulonglong, presence: cython.ulonglong) -> cython.uint:
    multiplier: cython.ulonglong = 0x9E3779B97F4A7C15
    hashed: cython.uint = (tiles + presence * multiplier ^ tiles >> 29) * multiplier >> 36
    return hashed


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slot(
    work: Workspace, mask: cython.int, tiles: cython.ulonglong, presence: cython.ulonglong
) -> cython.p_int:
    """Return the hash slot that holds this probe's index plus one, or the empty one for it."""
    index: cython.uint = _hash(tiles, presence) // 8
    while True:
        slot: cython.p_int = work.slots + (index & mask)
        if not slot[0]:
            return slot
        probe = work.probes + slot[0] - 1
        if probe.tiles == tiles and probe.presence == presence:
            return slot
        index += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _order(
    work: Workspace, count: cython.int, letters: cython.pointer[Letter], ids: cython.p_int
) -> cython.int:
    """List the undominated guesses by their letters' worth, and return how many.

    Scans then meet a good guess early, and can leave whole blocks of poor ones early too.
    """
    starts = cython.declare(Starts)
    memset(starts, 0, cython.sizeof(Starts))
    grades: cython.p_int = work.slots
    kept: cython.int = 0
    for index in range(count):
        if not work.probes[index].dominated:
            guess = work.probes[kept].guess = work.probes[index].guess
            word = work.dictionary.guess(guess)
            seen: cython.ulonglong = 0
            grade: cython.int = GRADES - 2
            for place in range(work.dictionary.length):
                grade -= 0 if seen & _bit(word[place]) else letters[word[place]].worth
                seen |= _bit(word[place])
            grades[kept] = max(grade, 0)
            starts[grades[kept] + 1] += 1
            kept += 1
    for index in range(1, GRADES):
        starts[index] += starts[index - 1]
    for index in range(kept):
        ids[starts[grades[index]]] = work.probes[index].guess
        starts[grades[index]] += 1
    return kept


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _bit(letter: cython.int) -> cython.ulonglong:
    return cython.cast(cython.ulonglong, 1) << letter
