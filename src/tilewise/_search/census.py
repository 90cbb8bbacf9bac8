# cython: language_level=3
"""Surveying hundreds of groups in one pass over the guesses.

A guess's *score* on a group is the number of different marks that it gets from the candidates,
plus one if it is itself a candidate. With equal weights, its bound in `bounds` is 3n turns less
its score: each of the n candidates takes three turns, but one for each of the marks can be found
a turn sooner, and the guess itself two turns sooner. So a survey needs only the best score.
"""

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._kernels.bits import lowest_bit
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.clues import AT, AT_LEAST, NORMAL, Constraint
from cython.cimports.tilewise._kernels.dictionary import padded, restrict
from cython.cimports.tilewise._kernels.vector import (
    BLOCK,
    BYTE_TILES,
    CENSUS_GUESSES,
    CENSUS_SETS,
    take_census,
)
from cython.cimports.tilewise._search.census import MOST_RULES, Counter, Entry
from cython.cimports.tilewise._search.groups import unpack
from cython.cimports.tilewise._search.long_census import take_long_census
from cython.cimports.tilewise._search.rivals import mark_unrivalled
from cython.cimports.tilewise._search.workspace import Frame, Workspace


def equip(work: Workspace, counter: cython.pointer[Counter]) -> cython.void:
    """Take the memory for any census of the problem."""
    memory, dictionary, census = work.memory, work.dictionary, cython.address(counter.census)
    secrets: cython.size_t = padded(len(work.problem.secrets)) + BLOCK
    guesses: cython.size_t = secrets + work.capacity
    census.length, census.naive = dictionary.length, dictionary.naive
    census.members = memory.uchars(secrets * BLOCK)
    counter.tiles = max(dictionary.length, BYTE_TILES)
    census.facts = memory.uchars(secrets * 2 * counter.tiles * dictionary.letter_count)
    census.holders = memory.ints(2 * counter.tiles * dictionary.letter_count)
    census.labels = memory.uchars(secrets * CENSUS_GUESSES)
    if work.layers > 1:
        scratch = cython.address(counter.scratch)
        scratch.labels, scratch.used = memory.ushorts(secrets), memory.ushorts(secrets)
        scratch.numbers, scratch.groups = memory.ushorts(1 << 16), memory.ulonglongs(secrets * 8)
    if work.problem.mode != NORMAL:
        census.obeyed = memory.scratch(MOST_RULES * guesses)
        census.bound_by = memory.uchars(MOST_RULES * BLOCK)
    counter.secrets.ids = memory.ints(secrets)
    counter.places = memory.ints(dictionary.secret_count)
    work.make_room(cython.address(counter.guesses), guesses)


def survey_together(
    work: Workspace,
    counter: cython.pointer[Counter],
    frame: cython.pointer[Frame],
    entries: cython.pointer[cython.pointer[Entry]],
    count: cython.int,
) -> cython.void:
    """Find the best scores of some groups of the frame's candidates."""
    require(0 < count <= CENSUS_SETS)
    census, guesses = cython.address(counter.census), cython.address(counter.guesses)
    _unite(counter, frame, entries, count)
    census.is_listing = entries[0].listed != cython.NULL
    _list_guesses(work, counter, frame, _letters_required(entries, count))
    memset(census.entered, 0, BLOCK)
    census.set_count, census.rule_count = count, 0
    for index in range(count):
        words = entries[index].key.words
        byte: cython.int = index // 8
        bit: cython.uchar = 1 << index % 8
        for member in range(words[1]):
            census.members[counter.places[words[2 + member]] * BLOCK + byte] |= bit
        census.lists[index], census.bars[index] = entries[index].listed, entries[index].bar
        if _bind(work, counter, entries[index], byte, bit):
            census.entered[byte] |= bit

    _note_facts(work, counter, 1)
    if work.layers == 1:
        take_census(census, work.dictionary.guesses, guesses.ids, guesses.legal_count)
    else:
        scratch = cython.address(counter.scratch)
        take_long_census(work, census, scratch, guesses.ids, guesses.legal_count)
    _note_facts(work, counter, -1)
    memset(census.members, 0, census.secret_count * BLOCK)
    for index in range(count):
        if census.scores[index]:
            entries[index].score = census.scores[index]
            entries[index].hint = guesses.ids[census.columns[index]]
            work.nodes += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _unite(
    counter: cython.pointer[Counter],
    frame: cython.pointer[Frame],
    entries: cython.pointer[cython.pointer[Entry]],
    count: cython.int,
) -> cython.void:
    """List the candidates that are in any entry. The fewer they are, the quicker is the pass."""
    places, secrets = counter.places, cython.address(counter.secrets)
    for index in range(frame.group.count):
        places[frame.group.ids[index]] = 0
    for index in range(count):
        words = entries[index].key.words
        for member in range(words[1]):
            places[words[2 + member]] = 1
    secrets.count = 0
    for index in range(frame.group.count):
        secret = secrets.ids[secrets.count] = frame.group.ids[index]
        entered = places[secret]
        places[secret] = secrets.count
        secrets.count += entered
    counter.census.secret_count = secrets.count
    counter.census.secret_stride = 2 * padded((secrets.count + 1) // 2)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _letters_required(
    entries: cython.pointer[cython.pointer[Entry]], count: cython.int
) -> cython.ulonglong:
    """Return a bit for each of the first letters that every entry's rules ask a guess to have."""
    common: cython.ulonglong = ~cython.cast(cython.ulonglong, 0)
    for index in range(count):
        key = entries[index].key
        own: cython.ulonglong = 0
        for word in range(2 + key.words[1], key.length):
            rule = unpack(key.words[word])
            if rule.kind in (AT, AT_LEAST) and rule.letter < 64:
                own |= cython.cast(cython.ulonglong, 1) << rule.letter
        common &= own
    return common


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _list_guesses(
    work: Workspace,
    counter: cython.pointer[Counter],
    frame: cython.pointer[Frame],
    required: cython.ulonglong,
) -> cython.void:
    """List the united candidates, which may win, and then the guesses that may split them best."""
    secrets, guesses = cython.address(counter.secrets), cython.address(counter.guesses)
    for index in range(secrets.count):
        guesses.ids[index] = work.dictionary.guess_of_secret[secrets.ids[index]]
    pool, count = frame.pool, secrets.count
    if work.rivals and (work.problem.mode == NORMAL or not counter.census.is_listing):
        unrivalled: cython.int = mark_unrivalled(work, secrets, guesses.legal)
        if unrivalled < pool.legal_count:
            pool = work.root.pool
            pool.legal = guesses.legal
    if pool.legal != guesses.legal:
        memcpy(guesses.legal, pool.legal, pool.columns.stride)
    while required:
        having = Constraint(AT_LEAST, lowest_bit(required), 1)
        restrict(cython.address(pool.columns), having, guesses.legal)
        required &= required - 1
    for column in range(pool.columns.count):
        guesses.ids[count] = pool.ids[column]
        count += guesses.legal[column] & 1
    guesses.legal_count = count
    if work.problem.mode != NORMAL:
        columns = cython.address(guesses.columns)
        work.dictionary.gather(work.dictionary.guesses, guesses.ids, count, columns)
        counter.census.guess_stride = columns.stride


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _bind(
    work: Workspace,
    counter: cython.pointer[Counter],
    entry: cython.pointer[Entry],
    byte: cython.int,
    bit: cython.uchar,
) -> cython.bint:
    """Bind a set, which is this bit of a block, by the entry's rules. Say whether they all fit."""
    census = cython.address(counter.census)
    for index in range(2 + entry.key.words[1], entry.key.length):
        rule = entry.key.words[index]
        number: cython.int = 0
        while number < census.rule_count and counter.rules[number] != rule:
            number += 1
        if number == MOST_RULES:
            return False
        if number == census.rule_count:
            census.rule_count += 1
            counter.rules[number] = rule
            obeyed = census.obeyed + number * census.guess_stride
            memset(obeyed, 255, census.guess_stride)
            restrict(cython.address(counter.guesses.columns), unpack(rule), obeyed)
            memset(census.bound_by + number * BLOCK, 0, BLOCK)
        census.bound_by[number * BLOCK + byte] |= bit
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _note_facts(work: Workspace, counter: cython.pointer[Counter], sign: cython.int) -> cython.void:
    """Write down what is true of each united candidate, or with a sign of -1 rub it out again."""
    census, tiles = cython.address(counter.census), counter.tiles
    for index in range(census.secret_count):
        word = work.dictionary.secret(counter.secrets.ids[index])
        for place in range(census.length):
            earlier: cython.int = 0
            for other in range(place):
                earlier += word[other] == word[place]
            for kind in range(2):
                fact: cython.int = 2 * tiles * word[place] + (tiles + earlier if kind else place)
                census.facts[fact * census.secret_stride + index] = 255 * (sign > 0)
                census.holders[fact] += sign
