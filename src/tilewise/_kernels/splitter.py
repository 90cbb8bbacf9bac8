# cython: language_level=3
"""Splitting candidates into groups by their marks, one guess at a time, with no table."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import log2
from cython.cimports.libc.math import round as round_half_up
from cython.cimports.libc.string import memmove
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.dictionary import Dictionary, padded
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.splitter import (
    AVERAGE,
    ENTROPY,
    KEPT_TERMS,
    SIZE_BITS,
    SIZE_MASK,
    WORST,
    Leader,
)
from cython.cimports.tilewise._kernels.vector import Columns, chosen_loops, score_secrets

METRICS = ("blend", "average", "worst", "entropy")


class Splitter:
    """One thread's scratch space for up to `capacity` candidates."""

    secrets: Columns

    def __init__(self, dictionary: Dictionary, capacity: cython.int) -> None:
        self.dictionary, self.capacity = dictionary, capacity
        self.memory = memory = Memory()
        self.secrets.bytes = memory.uchars(dictionary.columns_size(capacity))
        self.tallies = memory.longlongs(capacity)
        self.codes = memory.uints(padded(capacity))
        self.bins = memory.longlongs(dictionary.code_count)
        self.groups = memory.longlongs(capacity + 1)
        self.terms = memory.doubles(KEPT_TERMS)

    def load(self, ids: cython.p_int, count: cython.int) -> cython.void:
        """Take these secrets as the candidates."""
        require(count <= self.capacity)
        self.dictionary.gather(self.dictionary.secrets, ids, count, cython.address(self.secrets))
        self.count, self.weight = count, 0
        for index in range(count):
            weight = self.dictionary.weights[ids[index]]
            self.weight += weight
            self.tallies[index] = weight << SIZE_BITS | 1
        require(count <= SIZE_MASK and self.weight >> (63 - SIZE_BITS) == 0)  # Tallies fit.

    def split(self, guess: cython.p_ushort) -> cython.int:
        """Fill `codes` for each candidate and `groups` with tallies. Return how many groups."""
        count, codes, tallies = self.count, self.codes, self.tallies
        bins, groups = self.bins, self.groups
        score_secrets(guess, cython.address(self.secrets), self.dictionary.naive, codes)
        for index in range(count):
            bins[codes[index]] += tallies[index]
        # Empty the bins by whichever way is shorter, without a branch to mispredict.
        found: cython.int = 0
        by_code: cython.bint = self.dictionary.code_count < count
        for index in range(min(count, self.dictionary.code_count)):
            code: cython.uint = index if by_code else codes[index]
            tally = bins[code]
            bins[code] = 0
            groups[found] = tally
            found += tally != 0
        return found

    def measure(self, group_count: cython.int, metric: cython.int) -> cython.double:
        """Rate the last split. Lower is better, and equally good splits get equal values."""
        groups = self.groups
        if metric == ENTROPY:
            terms: cython.double = 0
            for index in range(group_count):
                weight: cython.longlong = groups[index] >> SIZE_BITS
                if weight >= KEPT_TERMS:
                    terms += weight * log2(weight)
                    continue
                if (self.terms[weight] == 0) & (weight > 1):
                    self.terms[weight] = weight * log2(weight)
                terms += self.terms[weight]
            # Rounding hides the order in which the terms were summed.
            rounded: cython.double = round_half_up(terms / self.weight * 1e9)
            return rounded
        left: cython.longlong = 0
        worst: cython.longlong = 0
        for index in range(group_count):
            size = groups[index] & SIZE_MASK
            left += (groups[index] >> SIZE_BITS) * size
            worst = max(worst, size)
        if metric == WORST:
            return worst
        return left if metric == AVERAGE else cython.cast(cython.double, left) * worst


def instruction_set() -> str:
    """Name the vector loops in use. TILEWISE_PORTABLE and TILEWISE_NO_AVX512 narrow the choice."""
    names = "portable", "avx2", "avx512"
    return str(names[chosen_loops])


def leaders(
    dictionary: Dictionary,
    ids: array,
    guesses: array,
    metric_name: str,
    top: cython.int,
) -> list[tuple[float, bool, int]]:
    """Return the `top` best guesses as sorted (value, cannot win, id) triples."""
    metric: cython.int = METRICS.index(metric_name)
    splitter: Splitter = Splitter(dictionary, len(ids))
    possible = splitter.memory.uchars(dictionary.guess_count)
    best = cython.cast(cython.pointer[Leader], splitter.memory.take(top + 1, cython.sizeof(Leader)))
    kept: cython.int = 0
    splitter.load(ids.data.as_ints, len(ids))
    for index in range(splitter.count):
        possible[dictionary.guess_of_secret[ids.data.as_ints[index]]] = True
    guess_ids: cython.p_int = guesses.data.as_ints
    guess_count: cython.int = len(guesses)
    with cython.nogil:
        for index in range(guess_count):
            guess = guess_ids[index]
            value = splitter.measure(splitter.split(dictionary.guess(guess)), metric)
            kept = min(top, _insert(best, kept, Leader(value, not possible[guess], guess)))
    return [(best[rank].value, best[rank].impossible, best[rank].guess) for rank in range(kept)]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _insert(best: cython.pointer[Leader], kept: cython.int, new: Leader) -> cython.int:
    place = kept
    while place > 0 and _precedes(new, best[place - 1]):
        place -= 1
    memmove(best + place + 1, best + place, (kept - place) * cython.sizeof(Leader))
    best[place] = new
    return kept + 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _precedes(first: Leader, second: Leader) -> cython.bint:
    earlier: cython.bint = first.guess < second.guess
    if first.value != second.value:
        earlier = first.value < second.value
    elif first.impossible != second.impossible:
        earlier = second.impossible
    return earlier
