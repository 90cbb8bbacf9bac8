# cython: language_level=3
"""Candidates sorted into the groups of one guess, for work that goes group by group."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.checks import require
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
        self.order = memory.ints(self.count)
        self.ends = memory.ints(self.count)
        self.starts = memory.ints(self.count + 1)

    def arrange(self, guess: cython.int) -> cython.int:
        """Split by `guess` and sort the groups by counting. Return how many there are."""
        group_count: cython.int = self.splitter.split(self.dictionary.guess(guess))
        self.reserve_runs(group_count)
        self.count_members()
        self.place_members()
        self.clear_bins()
        return group_count

    def reserve_runs(self, group_count: cython.int) -> cython.void:
        """Set `starts[size]` to where the groups of that size begin: after all larger ones."""
        starts = self.starts
        memset(starts, 0, (self.count + 1) * cython.sizeof(cython.int))
        for group in range(group_count):
            size: cython.int = self.splitter.groups[group] & SIZE_MASK
            starts[size - 1] += size
        for size in range(self.count, 0, -1):
            starts[size - 1] += starts[size]

    def count_members(self) -> cython.void:
        """Put each group's size in its bin."""
        codes, bins = self.splitter.codes, self.splitter.bins
        for index in range(self.count):
            bins[codes[index]] += 1

    def place_members(self) -> cython.void:
        """Fill `order` and `ends`. Once a group has its run, its bin holds ~ its next free spot."""
        codes, bins, starts = self.splitter.codes, self.splitter.bins, self.starts
        for index in range(self.count):
            spot = ~bins[codes[index]]
            if spot < 0:  # The group's first member, so the bin still holds its size.
                size = ~spot
                spot = starts[size]
                self.ends[spot] = starts[size] = spot + size
            self.order[spot] = index
            bins[codes[index]] = ~(spot + 1)

    def clear_bins(self) -> cython.void:
        codes, bins = self.splitter.codes, self.splitter.bins
        for index in range(self.count):
            bins[codes[index]] = 0

    def reload(self) -> cython.void:
        """Load the splitter in the arranged order, after which `order` holds ids."""
        for index in range(self.count):
            self.order[index] = self.ids.data.as_ints[self.order[index]]
        self.splitter.load(self.order, self.count)

    def score(self, guess: cython.int, start: cython.int, end: cython.int) -> cython.int:
        """Fill the splitter's codes from `start` to at least `end`. Return how far."""
        require(0 <= start < end <= self.count)
        part: Columns = self.splitter.secrets
        part.bytes += start
        part.count = min(padded(max(end - start, RUN)), part.stride - start)
        letters, codes = self.dictionary.guess(guess), self.splitter.codes + start
        score_secrets(letters, cython.address(part), self.dictionary.naive, codes)
        scored: cython.int = start + part.count
        return scored
