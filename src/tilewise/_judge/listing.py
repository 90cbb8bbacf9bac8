# cython: language_level=3
"""Word ids in sorted order, kept from one print to the next so that none is sorted twice."""

from __future__ import annotations

import cython
from cython.cimports.libc.stdint import int32_t
from cython.cimports.libc.stdlib import free
from cython.cimports.libc.string import memcmp, memcpy, memmove, memset
from cython.cimports.tilewise._judge.index import GROUP
from cython.cimports.tilewise._judge.listing import SHORT_RUN
from cython.cimports.tilewise._judge.masks import Mask, load64, lowest_bit
from cython.cimports.tilewise._judge.words import SYMBOL_COUNT, Words, resized, row_of


class Listing:
    """`count` of the dictionary's first `seen` words, sorted."""

    ids: cython.p_int
    count: cython.int
    seen: cython.int

    def __init__(self, words: Words) -> None:
        self.words = words

    def __dealloc__(self) -> None:
        free(self.ids)

    def clear(self) -> cython.void:
        free(self.ids)
        self.ids = cython.NULL
        self.count = self.seen = 0

    def select(
        self, source: Listing, alive: cython.pointer[Mask], count: cython.int
    ) -> cython.void:
        """Become the living part, at most `count` words, of `source`, which may be `self`."""
        if source is not self:
            self.ids = cython.cast(
                cython.p_int, resized(self.ids, (count + 1) * cython.sizeof(cython.int))
            )
        kept: cython.int = 0
        ids, offered = self.ids, source.ids
        for index in range(source.count):
            word: cython.uint = offered[index]
            ids[kept] = word
            kept += alive[word // GROUP] >> word % GROUP & 1
        self.count, self.seen = kept, source.seen

    def extend(self, alive: cython.pointer[Mask], count: cython.int) -> cython.void:
        """Grow to `count` by taking in the unseen words: the living, or all if `alive` is NULL."""
        added = count - self.count
        if added:
            self.ids = cython.cast(
                cython.p_int, resized(self.ids, count * cython.sizeof(cython.int))
            )
            scratch = cython.cast(
                cython.p_int, resized(cython.NULL, added * cython.sizeof(cython.int))
            )
            fresh = self.ids + self.count
            _collect(alive, self.seen, added, fresh)
            self._sort(fresh, added, 0, scratch)
            memcpy(scratch, fresh, added * cython.sizeof(cython.int))
            self._merge(scratch, added)
            free(scratch)
        self.seen = self.words.count

    def _sort(
        self, ids: cython.p_int, count: cython.int, place: cython.int, scratch: cython.p_int
    ) -> cython.void:
        """Radix-sort distinct words that agree before `place`."""
        sizes = cython.declare(int32_t[SYMBOL_COUNT])
        ends = cython.declare(int32_t[SYMBOL_COUNT])
        ranks = self.words.ranks
        while count > SHORT_RUN:
            place = self._shared_prefix(ids, count, place)
            memset(sizes, 0, cython.sizeof(sizes))
            for index in range(count):
                sizes[ranks[row_of(self.words, ids[index])[place]]] += 1
            total: cython.int = 0
            largest: cython.int = 0
            for rank in range(SYMBOL_COUNT):
                ends[rank] = total
                total += sizes[rank]
                if sizes[rank] > sizes[largest]:
                    largest = rank
            for index in range(count):
                bucket = ranks[row_of(self.words, ids[index])[place]]
                scratch[ends[bucket]] = ids[index]
                ends[bucket] += 1
            memcpy(ids, scratch, count * cython.sizeof(cython.int))
            place += 1
            # Looping on the largest bucket keeps the recursion shallow whatever the words.
            for rank in range(SYMBOL_COUNT):
                if sizes[rank] > 1 and rank != largest:
                    self._sort(ids + ends[rank] - sizes[rank], sizes[rank], place, scratch)
            ids, count = ids + ends[largest] - sizes[largest], sizes[largest]
        self._insertion_sort(ids, count, place)

    def _shared_prefix(self, ids: cython.p_int, count: cython.int, place: cython.int) -> cython.int:
        """Return the first place, from `place` on, where two or more distinct words differ."""
        while True:
            first = load64(row_of(self.words, ids[0]) + place)
            differing: Mask = 0
            for index in range(1, count):
                differing |= first ^ load64(row_of(self.words, ids[index]) + place)
                if differing & 0xFF:
                    break
            if differing:
                place += lowest_bit(differing) // 8
                return place
            place += 8

    def _insertion_sort(
        self, ids: cython.p_int, count: cython.int, place: cython.int
    ) -> cython.void:
        for index in range(1, count):
            word, hole = ids[index], index
            while hole and self._precedes(word, ids[hole - 1], place):
                ids[hole] = ids[hole - 1]
                hole -= 1
            ids[hole] = word

    def _merge(self, fresh: cython.p_int, count: cython.int) -> cython.void:
        """Merge sorted ids in from the back, finding each one's place by bisection."""
        ids, unmoved = self.ids, self.count
        for index in range(count - 1, -1, -1):
            word = fresh[index]
            # Step back by the average gap first, so that bisection has little to search.
            step = unmoved // (index + 1) + 1
            low, high = unmoved - step, unmoved
            while low >= 0 and self._precedes(word, ids[low], 0):
                low, high = low - step, low
            low = max(low + 1, 0)
            while low < high:
                middle = (low + high) // 2
                if self._precedes(word, ids[middle], 0):
                    high = middle
                else:
                    low = middle + 1
            memmove(ids + low + index + 1, ids + low, (unmoved - low) * cython.sizeof(cython.int))
            ids[low + index], unmoved = word, low
        self.count += count

    def _precedes(self, first: cython.int, second: cython.int, place: cython.int) -> cython.bint:
        one, other = row_of(self.words, first) + place, row_of(self.words, second) + place
        order: cython.int = memcmp(one, other, self.words.length - place)
        return order < 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _collect(
    alive: cython.pointer[Mask], word: cython.int, count: cython.int, ids: cython.p_int
) -> cython.void:
    """List the first `count` living ids from `word` on."""
    for index in range(count):
        if alive:
            while not alive[word // GROUP] >> word % GROUP:
                word += GROUP - word % GROUP
            word += lowest_bit(alive[word // GROUP] >> word % GROUP)
        ids[index] = word
        word += 1
