# cython: language_level=3
"""Gathering groups for a census, and sorting them into its passes.

A *roll* holds each group once, as an entry. A pass is quicker the fewer candidates its entries hold
between them, so like goes with like. A *trait* of a group is a letter that all its candidates have,
or one that none has.
"""

import cython
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.tilewise._kernels.bits import lowest_bit
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._kernels.vector import BYTE_VALUES, CENSUS_SETS
from cython.cimports.tilewise._search.cache import Key
from cython.cimports.tilewise._search.census import Entry, equip, survey_together
from cython.cimports.tilewise._search.long_census import LONGEST
from cython.cimports.tilewise._search.rolls import (
    FEWEST_ALIKE,
    MEAN_KEY,
    MOST_CANVASSED,
    MOST_FORESEEN,
    MOST_PAIRS,
    PASS_COST,
    TRAITS,
    ByTrait,
    Credit,
    Office,
    Roll,
)
from cython.cimports.tilewise._search.workspace import Frame, Workspace


def office_for(work: Workspace, frame: cython.pointer[Frame]) -> cython.pointer[Office]:
    """Return the memory for a census of the frame's groups, or null if scores do not bound them."""
    group, weights = frame.group, work.dictionary.weights
    if (
        work.problem.width
        or frame.left <= 3
        or work.dictionary.length > LONGEST
        or work.dictionary.planes > 1
        or weights[group.ids[0]] != weights[group.ids[group.count - 1]]
        or cython.cast(cython.longlong, group.count) * frame.pool.columns.count > MOST_PAIRS
    ):
        return cython.NULL  # type: ignore[no-any-return]
    if not work.office:
        with cython.gil:
            try:
                work.office = _new_office(work)
            except BaseException as error:
                work.failure = error
    office = cython.cast(cython.pointer[Office], work.office)
    return office if office and office.applies else cython.NULL


@cython.cfunc
def _new_office(work: Workspace) -> cython.pointer[Office]:
    memory, problem, dictionary = work.memory, work.problem, work.dictionary
    office = cython.cast(cython.pointer[Office], memory.take(1, cython.sizeof(Office)))
    # A pass lets one group's candidate be another's guess, so each must be a listed guess.
    office.applies = len(problem.guesses) == dictionary.guess_count or set(
        problem.guesses
    ).issuperset(dictionary.guess_ids_of(problem.secrets))
    if office.applies:
        equip(work, cython.address(office.counter))
        office.traits = memory.ulonglongs(dictionary.secret_count)
        _make_roll(work, cython.address(office.canvassed), MOST_CANVASSED)
        credits = memory.scratch(MOST_CANVASSED * cython.sizeof(Credit))
        office.credits = cython.cast(cython.pointer[Credit], credits)
        office.counted = memory.ints(work.capacity + len(problem.secrets))
        _make_roll(work, cython.address(office.foreseen), MOST_FORESEEN)
        office.lists = memory.scratch(MOST_FORESEEN * (dictionary.guess_count // 8 + 1))
    return office


@cython.cfunc
def _make_roll(work: Workspace, roll: cython.pointer[Roll], room: cython.int) -> None:
    memory, roll.room = work.memory, room
    roll.entries = cython.cast(cython.pointer[Entry], memory.scratch(room * cython.sizeof(Entry)))
    roll.order = cython.cast(cython.pointer[cython.pointer[Entry]], memory.rows(room))
    roll.slots = cython.cast(cython.pointer[cython.pointer[Entry]], memory.rows(2 * room))
    words = memory.scratch(MEAN_KEY * room * cython.sizeof(cython.uint))
    roll.words = cython.cast(cython.p_uint, words)


def is_full(
    work: Workspace, roll: cython.pointer[Roll], frame: cython.pointer[Frame]
) -> cython.bint:
    """Say whether the roll might lack the room for BYTE_VALUES groups of one more guess."""
    words = frame.group.count + BYTE_VALUES * (2 + frame.rule_count + 2 * work.dictionary.length)
    full: cython.bint = (
        roll.count + BYTE_VALUES > roll.room or roll.word_count + words > MEAN_KEY * roll.room
    )
    return full


def slot_of(
    roll: cython.pointer[Roll], key: cython.pointer[Key]
) -> cython.pointer[cython.pointer[Entry]]:
    """Return the slot of the entry with this key, or the empty one where it belongs."""
    size: cython.size_t = key.length * cython.sizeof(cython.uint)
    index: cython.size_t = key.hash
    while True:
        slot: cython.pointer[cython.pointer[Entry]] = roll.slots + (index & 2 * roll.room - 1)
        if not slot[0] or (
            slot[0].key.length == key.length and not memcmp(slot[0].key.words, key.words, size)
        ):
            return slot
        index += 1


def enrol(
    office: cython.pointer[Office], roll: cython.pointer[Roll], key: cython.pointer[Key]
) -> cython.pointer[Entry]:
    """Return the entry with this key, which is new unless another guess has the same group."""
    slot = slot_of(roll, key)
    if not slot[0]:
        words = roll.words + roll.word_count
        memcpy(words, key.words, key.length * cython.sizeof(cython.uint))
        slot[0] = roll.order[roll.count] = roll.entries + roll.count
        memset(slot[0], 0, cython.sizeof(Entry))
        slot[0].key = Key(words, key.length, key.hash)
        roll.count += 1
        roll.word_count += key.length
    return slot[0]


def clear(roll: cython.pointer[Roll]) -> cython.void:
    for index in range(roll.count - 1, -1, -1):  # Backwards, so that each is still found.
        slot_of(roll, cython.address(roll.entries[index].key))[0] = cython.NULL
    roll.count = roll.word_count = 0


def survey_roll(
    work: Workspace,
    office: cython.pointer[Office],
    roll: cython.pointer[Roll],
    frame: cython.pointer[Frame],
) -> cython.void:
    """Survey the entries, which are groups of the frame, but for any too few to be worth a pass."""
    if roll.count > CENSUS_SETS:
        _study_traits(work, office, frame)
        for index in range(roll.count):
            entry = roll.entries + index
            entry.traits = office.traits[entry.key.words[2]]
            for member in range(1, entry.key.words[1]):
                entry.traits &= office.traits[entry.key.words[2 + member]]
    _survey_alike(work, office, frame, roll.order, roll.count)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _study_traits(
    work: Workspace, office: cython.pointer[Office], frame: cython.pointer[Frame]
) -> cython.void:
    """Give each candidate a bit for each letter that it has, and one for each that it lacks."""
    memset(office.lacking, 0, cython.sizeof(ByTrait))
    for index in range(frame.group.count):
        secret = frame.group.ids[index]
        word = work.dictionary.secret(secret)
        held: cython.ulonglong = 0
        for place in range(work.dictionary.length):
            held |= cython.cast(cython.ulonglong, 1) << word[place] % (TRAITS // 2)
        traits = office.traits[secret] = held | ~held << TRAITS // 2
        for trait in range(TRAITS):
            office.lacking[trait] += ~traits >> trait & 1
    for trait in range(0 if work.problem.mode == NORMAL else TRAITS // 2):
        office.lacking[trait] *= 3  # A letter that all have rules out guesses too.


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _survey_alike(
    work: Workspace,
    office: cython.pointer[Office],
    frame: cython.pointer[Frame],
    entries: cython.pointer[cython.pointer[Entry]],
    count: cython.int,
) -> cython.void:
    while count > CENSUS_SETS:
        taken = _gather_alike(office, entries, count)
        _survey_alike(work, office, frame, entries, taken)
        entries, count = entries + taken, count - taken
    one_by_one: cython.double = 0  # In cycles a guess.
    for index in range(count):
        size: cython.double = entries[index].key.words[1]
        one_by_one += 2 + size * (min(size / 50, 2) + (0 if frame.pool.rows else 1)) * work.layers
    together: cython.double = PASS_COST + (0 if work.layers == 1 else 3 * frame.group.count)
    work.check_wanted()
    if count and work.pays(one_by_one, together) and not work.halted():
        survey_together(work, cython.address(office.counter), frame, entries, count)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gather_alike(
    office: cython.pointer[Office],
    entries: cython.pointer[cython.pointer[Entry]],
    count: cython.int,
) -> cython.int:
    """Move to the front the entries with the trait that rules out most. Return how many."""
    sharing = cython.declare(ByTrait)
    memset(sharing, 0, cython.sizeof(ByTrait))
    for index in range(count):
        traits = entries[index].traits
        while traits:
            sharing[lowest_bit(traits)] += 1
            traits &= traits - 1
    best: cython.int = -1
    most: cython.longlong = 0
    for trait in range(TRAITS):
        saved = cython.cast(cython.longlong, sharing[trait]) * office.lacking[trait]
        if FEWEST_ALIKE <= sharing[trait] <= count - FEWEST_ALIKE and saved > most:
            best, most = trait, saved
    taken: cython.int = CENSUS_SETS if best < 0 else 0
    for index in range(0 if best < 0 else count):
        if entries[index].traits >> best & 1:
            entries[taken], entries[index] = entries[index], entries[taken]
            taken += 1
    return taken
