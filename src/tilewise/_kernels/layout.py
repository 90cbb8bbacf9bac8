# cython: language_level=3
"""Candidates sorted into the groups of one guess, for work that goes group by group."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.dictionary import Dictionary, padded
from cython.cimports.tilewise._kernels.layout import RUN
from cython.cimports.tilewise._kernels.splitter import SIZE_MASK, Splitter
from cython.cimports.tilewise._kernels.vector import Columns, score_secrets


class Layout:
    """One thread's candidates, in the order of one guess's groups, the largest first.

    `order` holds their indices in `ids`, and `ends[start]` is where the group at `start` ends.
    """

    def __init__(self, dictionary: Dictionary, ids: array) -> None:
        self.dictionary, self.ids, self.count = dictionary, ids, len(ids)
        self.splitter = Splitter(dictionary, self.count)
        self.splitter.load(ids.data.as_ints, self.count)
        memory = self.splitter.memory
        self.order = cython.cast(cython.p_int, memory.take(self.count, 4))
        self.ends = cython.cast(cython.p_int, memory.take(self.count, 4))
        self.starts = cython.cast(cython.p_int, memory.take(self.count + 1, 4))

    def arrange(self, guess: cython.int) -> cython.int:
        """Split by `guess` and sort the groups by counting. Return how many there are."""
        group_count: cython.int = self.splitter.split(self.dictionary.guess(guess))
        codes, bins, starts = self.splitter.codes, self.splitter.bins, self.starts
        memset(starts, 0, (self.count + 1) * 4)
        for group in range(group_count):
            size: cython.int = self.splitter.groups[group] & SIZE_MASK
            starts[size - 1] += size
        for size in range(self.count, 0, -1):
            starts[size - 1] += starts[size]
        for index in range(self.count):
            bins[codes[index]] += 1
        # A bin holds its group's size until the group is placed, and then ~ its next free spot.
        for index in range(self.count):
            held = bins[codes[index]]
            if held > 0:
                self.ends[starts[held]] = starts[held] + held
                starts[held] += held
                held = ~(starts[held] - held)
            self.order[~held] = index
            bins[codes[index]] = held - 1
        for index in range(self.count):
            bins[codes[index]] = 0
        return group_count

    def reload(self) -> cython.void:
        """Load the splitter in the arranged order, after which `order` holds ids."""
        for index in range(self.count):
            self.order[index] = self.ids.data.as_ints[self.order[index]]
        self.splitter.load(self.order, self.count)

    def score(self, guess: cython.int, start: cython.int, end: cython.int) -> cython.int:
        """Fill the splitter's codes from `start` to at least `end`. Return how far."""
        part: Columns = self.splitter.secrets
        part.bytes += start
        part.count = min(padded(max(end - start, RUN)), part.stride - start)
        letters, codes = self.dictionary.guess(guess), self.splitter.codes + start
        score_secrets(letters, cython.address(part), self.dictionary.naive, codes)
        scored: cython.int = start + part.count
        return scored
