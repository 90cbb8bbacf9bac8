# cython: language_level=3
"""A quick part of dominance: dropping guesses that waste tiles, by a table that is made once.

A letter is *dead* if its tiles can reveal nothing: all the candidates have it in the same places,
which is mostly nowhere. A guess's *rivals* are the words that agree with it on all its other
tiles, and so split the candidates at least as finely. It is dropped if a rival has a live letter
where it has a dead one, or comes earlier in the pool. That rival has more live tiles, or as many
and an earlier place, so going from rival to rival always ends at a guess that is kept.

In hard mode only letters that no candidate has are dead, so a legal guess's rivals are legal too.
But they may leave fewer guesses legal afterwards, so there they serve only for surveys.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.clues import HARD
from cython.cimports.tilewise._kernels.vector import flag_tiles
from cython.cimports.tilewise._search.rivals import LATER, Counts, Flags
from cython.cimports.tilewise._search.workspace import Group, Workspace


def mark_unrivalled(
    work: Workspace, group: cython.pointer[Group], kept: cython.p_uchar
) -> cython.int:
    """Write 255 or 0 for each guess of the root's pool, and return how many are kept."""
    if not work.has_rivals:
        _find_rivals(work)
    live = cython.declare(Flags)
    memset(live, 0, cython.sizeof(Flags))
    live[LATER] = 255
    first, length = work.dictionary.secret(group.ids[0]), work.dictionary.length
    for index in range(group.count):
        secret = work.dictionary.secret(group.ids[index])
        for place in range(length):
            if secret[place] != first[place] or work.problem.mode == HARD:
                live[secret[place]] = live[first[place]] = 255

    columns, rivals = work.root.pool.columns, work.rivals
    memset(kept, 0, columns.stride)
    for place in range(length):  # For now, a bit for each live place.
        tiles = columns.bytes + place * columns.stride
        flag_tiles(tiles, columns.count, live, work.dictionary.letter_count, 1 << place, kept)
    memset(kept + columns.count, 0, columns.stride - columns.count)
    count: cython.int = 0
    for column in range(columns.count):
        kept[column] = ~live[rivals[column << length | kept[column]]]
        count += kept[column] & 1
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find_rivals(work: Workspace) -> cython.void:
    """For each guess and set of live places, note the rarest letter that a rival has in the others.

    That is the likeliest to be live.
    """
    columns, length, probes = work.root.pool.columns, work.dictionary.length, work.probes
    uses = cython.declare(Counts)
    memset(uses, 0, cython.sizeof(Counts))
    uses[0] = columns.count * length
    for column in range(columns.count):
        probes[column].tiles = 0
        for place in range(length):
            tile: cython.ulonglong = columns.bytes[place * columns.stride + column]
            probes[column].tiles |= tile << 8 * place
            uses[tile] += 1
    size: cython.uint = 64
    while size < 2 * cython.cast(cython.uint, columns.count):
        size *= 2
    multiplier: cython.ulonglong = 0x9E3779B97F4A7C15
    for places in range((1 << length) - 1):
        live: cython.ulonglong = 0
        for place in range(length):
            live |= cython.cast(cython.ulonglong, 255 * (places >> place & 1)) << 8 * place
        # Each slot holds the first of some rivals, plus one.
        memset(work.slots, 0, size * cython.sizeof(cython.int))
        for column in range(columns.count):
            tiles = probes[column].tiles
            slot: cython.uint = (tiles & live) * multiplier >> 40 & size - 1
            while work.slots[slot] and (probes[work.slots[slot] - 1].tiles ^ tiles) & live:
                slot = slot + 1 & size - 1
            if not work.slots[slot]:
                work.slots[slot] = column + 1
                continue
            work.rivals[column << length | places] = LATER
            rarest = work.rivals + (work.slots[slot] - 1 << length | places)
            for place in range(length):
                letter: cython.uchar = (tiles & ~live) >> 8 * place
                if uses[letter] < uses[rarest[0]]:
                    rarest[0] = letter
    work.has_rivals = True
