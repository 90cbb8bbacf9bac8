# cython: language_level=3
"""A quick first choice among the guesses, from letter counts alone."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import log2
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.memory import Memory

GRADES = cython.declare(cython.int, 4096)  # Scores are graded, so that counting can sort them.


def screen(dictionary: Dictionary, boards: list[array], count: cython.int) -> array:
    """Return the ascending ids of the `count` guesses whose tiles, taken one by one, tell most.

    A letter's first tile may be green, yellow or grey. A repeat is credited only for green.
    """
    memory: Memory = Memory()
    length, guess_count = dictionary.length, dictionary.guess_count
    tiles: cython.int = dictionary.letter_count * length
    bits = memory.doubles(tiles * 2)
    ids: array
    for ids in boards:
        size: cython.int = len(ids)
        holding, placing = memory.doubles(dictionary.letter_count), memory.doubles(tiles)
        with cython.nogil:
            _add_bits(dictionary, ids.data.as_ints, size, holding, placing, bits)

    grades, tallies = memory.ints(guess_count), memory.ints(GRADES)
    scale: cython.double = GRADES / (1.6 * length * len(boards))  # A tile tells under 1.6 bits.
    with cython.nogil:
        for guess in range(guess_count):
            letters = dictionary.guess(guess)
            told: cython.double = 0
            for place in range(length):
                told += bits[(letters[place] * length + place) * 2 + _repeats(letters, place)]
            grades[guess] = cython.cast(cython.int, told * scale)
            tallies[grades[guess]] += 1

    bar = GRADES - 1
    while bar > 0 and tallies[bar] < count:
        count -= tallies[bar]
        bar -= 1
    chosen = array("i")
    for guess in range(guess_count):
        count -= grades[guess] == bar
        if grades[guess] > bar or (grades[guess] == bar and count >= 0):
            chosen.append(guess)
    return chosen


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _add_bits(
    dictionary: Dictionary,
    ids: cython.p_int,
    count: cython.int,
    holding: cython.p_double,
    placing: cython.p_double,
    bits: cython.p_double,
) -> cython.void:
    """Add what each letter would tell at each place on one board: as a first tile, as a repeat.

    `holding` and `placing` are zeroed scratch space, by letter and by letter and place.
    """
    length = dictionary.length
    total: cython.double = 0
    for index in range(count):
        letters, weight = dictionary.secret(ids[index]), dictionary.weights[ids[index]]
        total += weight
        for place in range(length):
            placing[letters[place] * length + place] += weight
            holding[letters[place]] += 0 if _repeats(letters, place) else weight
    for tile in range(dictionary.letter_count * length):
        green, held = placing[tile] / total, holding[tile // length] / total
        bits[tile * 2] += _surprise(green) + _surprise(held - green) + _surprise(1 - held)
        bits[tile * 2 + 1] += _surprise(green) + _surprise(1 - green)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _repeats(letters: cython.p_ushort, place: cython.int) -> cython.bint:
    found: cython.bint = False
    for earlier in range(place):
        found |= letters[earlier] == letters[place]
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _surprise(chance: cython.double) -> cython.double:
    bits: cython.double = -chance * log2(chance) if chance > 0 else 0
    return bits
