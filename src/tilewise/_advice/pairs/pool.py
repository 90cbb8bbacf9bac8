# cython: language_level=3
"""Rating blind pairs of guesses, giving up on each as soon as it cannot be good enough."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import INFINITY, log2, nextafter, rint
from cython.cimports.tilewise._advice.pairs.pool import KEPT_GROUPS, KEPT_SECRETS, Partial, Single
from cython.cimports.tilewise._kernels.bits import count_bits
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.layout import Layout
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.splitter import (
    BLEND,
    ENTROPY,
    SIZE_BITS,
    SIZE_MASK,
    WORST,
    Splitter,
)

from tilewise._kernels.splitter import METRICS


class Pool:
    """The guesses to pair up, known by their places in `guesses`. Threads can share it."""

    all_alone: Partial

    def __init__(self, dictionary: Dictionary, ids: array, guesses: array, order: str) -> None:
        self.dictionary, self.ids, self.count = dictionary, ids, len(ids)
        self.metric = METRICS.index(order)
        sizes_suffice = dictionary.uniform or self.metric == WORST
        self.width = (self.count + 63) // 64 if sizes_suffice and self.count <= KEPT_SECRETS else 0
        self.memory = memory = Memory()
        self.singles = cython.cast(
            cython.pointer[Single], memory.take(len(guesses), cython.sizeof(Single))
        )
        self.sets = memory.ulonglongs(len(guesses) * KEPT_GROUPS * self.width)
        self.size_terms = memory.doubles(self.count + 1)
        for size in range(1, self.count + 1):
            self.size_terms[size] = size * log2(size)
        winners = set(dictionary.guess_ids_of(ids))
        for place, guess in enumerate(guesses):
            self.singles[place] = Single(guess, guess in winners, 0)
        self.all_alone.worst = 1
        for secret in ids:
            self.all_alone.left += dictionary.weights[secret]
            self.all_alone.terms += self.term(dictionary.weights[secret])
        self.weight = self.all_alone.left

    def prepare(self, places: range) -> None:
        """Study these places. Each must be prepared before it is paired."""
        layout: Layout = Layout(self.dictionary, self.ids)
        splitter: Splitter = layout.splitter
        one: cython.ulonglong = 1
        place: cython.int
        for place in places:
            with cython.nogil:
                group_count = layout.arrange(self.singles[place].guess)
                bits = splitter.measure(group_count, ENTROPY) / 1e9
                self.singles[place].entropy = log2(self.weight) - bits
                start: cython.int = 0
                for group in range(min(group_count, KEPT_GROUPS) if self.width else 0):
                    members = self.members(place, group)
                    for index in range(start, layout.ends[start]):
                        members[layout.order[index] // 64] |= one << layout.order[index] % 64
                    start = layout.ends[start]

    def pair_up(
        self, place: cython.int, partners: range, bar: tuple[float, bool, int, int]
    ) -> tuple[list[tuple[float, bool, int, int]], int]:
        """Return the pairs of `place` with its `partners` that sort before `bar`, and the work.

        A pair is (value, cannot win, first id, second id), the earlier place first. A unit of
        work is about a nanosecond, but counted and not timed.
        """
        layout: Layout = Layout(self.dictionary, self.ids)
        values = layout.splitter.memory.doubles(len(partners))
        first: cython.int = partners.start
        count: cython.int = len(partners)
        bar_value: cython.double = bar[0]
        bar_ties: cython.longlong = _tie_order(not bar[1], bar[2], bar[3])
        below: cython.double = nextafter(bar_value, -INFINITY)
        work: cython.longlong = 16 * self.count
        with cython.nogil:
            layout.arrange(self.singles[place].guess)
            layout.reload()
            for index in range(count):
                partner = first + index
                early, late = self.singles[min(place, partner)], self.singles[max(place, partner)]
                ties = _tie_order(early.possible or late.possible, early.guess, late.guess)
                most: cython.double = bar_value if ties < bar_ties else below
                values[index] = INFINITY
                if not self.ruled_out(place, partner, most, cython.address(work)):
                    values[index] = self.measure(
                        layout, self.singles[partner].guess, most, cython.address(work)
                    )
        pairs = []
        for index in range(count):
            if values[index] < INFINITY:
                partner = first + index
                early, late = self.singles[min(place, partner)], self.singles[max(place, partner)]
                impossible: bool = not (early.possible or late.possible)
                pairs.append((values[index], impossible, early.guess, late.guess))
        return pairs, work

    def members(self, place: cython.int, group: cython.int) -> cython.p_ulonglong:
        members: cython.p_ulonglong = self.sets + (place * KEPT_GROUPS + group) * self.width
        return members

    def term(self, weight: cython.longlong) -> cython.double:
        term: cython.double = weight * log2(weight) if weight else 0
        return term

    def value(self, partial: cython.pointer[Partial]) -> cython.double:
        """Rate the groups as the splitter would. More of them can only raise the value."""
        value: cython.double = partial.worst if self.metric == WORST else partial.left
        if self.metric == BLEND:
            value *= partial.worst
        elif self.metric == ENTROPY:
            value = rint(partial.terms / self.weight * 1e9)
        return value

    def ruled_out(
        self, place: cython.int, other: cython.int, most: cython.double, work: cython.p_longlong
    ) -> cython.bint:
        """Say whether the pair's value is sure to exceed `most`, without scoring a word."""
        partial = self.all_alone
        work[0] += 4
        if self.metric == ENTROPY:  # Two guesses tell at most the sum of what each tells.
            told = self.singles[place].entropy + self.singles[other].entropy
            if (log2(self.weight) - told - 1e-6) * 1e9 > most:
                return True
        # Where two large groups overlap, the pair leaves a large group.
        width = self.width
        for overlap in range(KEPT_GROUPS * KEPT_GROUPS if width else 0):
            if self.value(cython.address(partial)) > most:
                return True
            ours = self.members(place, overlap // KEPT_GROUPS)
            theirs = self.members(other, overlap % KEPT_GROUPS)
            size: cython.longlong = 0
            for index in range(width):
                size += count_bits(ours[index] & theirs[index])
            partial.left += size * (size - 1)
            partial.worst = max(partial.worst, size)
            partial.terms += self.size_terms[size]
            work[0] += width
        return self.value(cython.address(partial)) > most

    def measure(
        self, layout: Layout, guess: cython.int, most: cython.double, work: cython.p_longlong
    ) -> cython.double:
        """Split each group again by `guess`. Return the value, or infinity if over `most`."""
        codes, tallies, bins = layout.splitter.codes, layout.splitter.tallies, layout.splitter.bins
        partial = self.all_alone
        scored: cython.int = 0
        start: cython.int = 0
        while start < self.count and layout.ends[start] - start > 1:
            end = layout.ends[start]
            if end > scored:
                scored = layout.score(guess, scored, end)
            for index in range(start, end):
                bins[codes[index]] += tallies[index]
            left, worst, terms = partial.left, partial.worst, partial.terms
            for index in range(start, end):
                tally = bins[codes[index]]  # Zero for all but the first of each new group.
                bins[codes[index]] = 0
                if self.metric != ENTROPY:
                    left += (tally >> SIZE_BITS) * ((tally & SIZE_MASK) - 1)
                    worst = max(worst, tally & SIZE_MASK)
                elif self.dictionary.uniform:
                    terms += self.size_terms[tally & SIZE_MASK]
                elif tally != tallies[index]:
                    terms += self.term(tally >> SIZE_BITS) - self.term(tallies[index] >> SIZE_BITS)
            partial = Partial(left, worst, terms)
            work[0] += 2 * (end - start) + 16
            if self.value(cython.address(partial)) > most:
                return cython.cast(cython.double, INFINITY)
            start = end
        return self.value(cython.address(partial))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _tie_order(
    possible: cython.bint, first: cython.longlong, second: cython.longlong
) -> cython.longlong:
    return cython.cast(cython.longlong, not possible) << 60 | first << 30 | second
