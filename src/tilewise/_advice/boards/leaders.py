# cython: language_level=3
"""Ranking guesses by their splits summed over several boards."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import INFINITY, rint
from cython.cimports.tilewise._advice.boards.leaders import Sums
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.splitter import AVERAGE, BLEND, ENTROPY, WORST, Splitter

from tilewise._kernels.splitter import METRICS


def board_leaders(
    dictionary: Dictionary,
    boards: list[tuple[array, int]],
    guesses: array,
    metric_name: str,
    top: cython.int,
    win_bits: cython.double,
) -> list[tuple[float, bool, int]]:
    """Return the `top` best of the ascending `guesses` as sorted (value, cannot win, id) triples.

    A board is its candidates and how many boards have just those. By entropy, a certain win
    counts as `win_bits` more.
    """
    metric: cython.int = METRICS.index(metric_name)
    count: cython.int = len(guesses)
    memory: Memory = Memory()
    sums = cython.cast(cython.pointer[Sums], memory.take(count, cython.sizeof(Sums)))
    chances = memory.doubles(dictionary.guess_count)
    splitter: Splitter = Splitter(dictionary, max([len(board[0]) for board in boards]))
    ids: array
    copies: cython.int
    for ids, copies in boards:
        splitter.load(ids.data.as_ints, len(ids))
        share: cython.double = cython.cast(cython.double, copies) / splitter.weight
        with cython.nogil:
            for index in range(splitter.count):
                secret = ids.data.as_ints[index]
                chances[dictionary.guess_of_secret[secret]] += share * dictionary.weights[secret]
            for index in range(count):
                groups = splitter.split(dictionary.guess(guesses.data.as_ints[index]))
                if metric == ENTROPY:
                    sums[index].entropy += copies * splitter.measure(groups, ENTROPY) / 1e9
                else:
                    sums[index].average += share * splitter.measure(groups, AVERAGE)
                    sums[index].worst += copies * splitter.measure(groups, WORST)

    found: list[tuple[float, bool, int]] = []
    bar: cython.double = INFINITY
    for index in range(count):
        guess = guesses.data.as_ints[index]
        value: cython.double = sums[index].worst if metric == WORST else sums[index].average
        if metric == BLEND:
            value *= sums[index].worst
        elif metric == ENTROPY:
            value = sums[index].entropy - win_bits * chances[guess]
        value = rint(value * 1e7)  # Hides the order in which the boards were summed.
        if value < bar or (value == bar and chances[guess] > 0):
            found.append((value, chances[guess] == 0, guess))
            if len(found) > 2 * top:
                found = sorted(found)[:top]
                bar = found[top - 1][0]
    return sorted(found)[:top]
