# cython: language_level=3
"""The dictionary: words as rows of bytes in order of arrival, and a hash table over them."""

import os

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import free, realloc
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.tilewise._judge.masks import load32, prefer_huge_pages, prefetch
from cython.cimports.tilewise._judge.words import (
    BATCH,
    FOREIGN,
    MAX_PENDING,
    MAX_WORDS,
    PADDING,
    SPARE_SLOTS,
    as_bytes,
    row_of,
)
from cython.cimports.tilewise._kernels.memory import Memory

from tilewise._judge.spelling import SYMBOLS, excerpt, misspelling
from tilewise._util.errors import TilewiseError


def quote(text: cython.p_uchar, size: cython.Py_ssize_t) -> str:
    return excerpt(as_bytes(text, size))


def resized(block: cython.p_void, size: cython.size_t) -> cython.p_void:
    """Reallocate `block` to a positive size, or raise MemoryError and leave it as it was."""
    moved: cython.p_void = realloc(block, size)
    if not moved:
        raise MemoryError
    return moved


class Words:
    """A growing set of words of one length. A word's id is the number of its row.

    Appended words are pending until `settle`, which drops the duplicates. Entering them in
    bulk sizes the table once and lets its cache misses overlap.
    """

    count: cython.int
    pending: cython.int
    capacity: cython.int
    rows: cython.p_uchar
    ranks: cython.p_uchar
    symbols: cython.p_uchar
    slots: cython.p_uint  # Zero, or id + 1 under `id_mask` and part of the hash above it.

    def __init__(self, length: cython.int) -> None:
        self.length = length
        memset(self.ranks, FOREIGN, 256)
        for rank, symbol in enumerate(SYMBOLS.encode()):
            self.ranks[symbol], self.symbols[rank] = rank, symbol
        # With random keys, no input can be made to collide.
        key_count: cython.int = (length + 3) // 4
        keys: bytes = os.urandom(key_count * cython.sizeof(cython.ulonglong))
        self.memory = Memory()
        self.keys = self.memory.ulonglongs(key_count)
        memcpy(self.keys, cython.cast(cython.p_char, keys), len(keys))

    def __dealloc__(self) -> None:
        free(self.rows)
        free(self.slots)

    def is_spelled(self, word: cython.p_uchar) -> cython.bint:
        """Tell whether the next `length` bytes are all symbols."""
        seen: cython.int = 0
        for place in range(self.length):
            seen |= self.ranks[word[place]]
        return not seen & FOREIGN

    def check(self, word: cython.p_uchar, size: cython.Py_ssize_t) -> cython.void:
        """Raise unless these `size` bytes are a well-formed word."""
        if size != self.length or not self.is_spelled(word):
            raise TilewiseError(misspelling(as_bytes(word, size), self.length))

    def append(self, word: cython.p_uchar) -> cython.void:
        """Add a well-formed word."""
        if self.pending == MAX_PENDING:  # Or a flood of duplicates would fill the memory.
            self.settle()
        used = self.count + self.pending
        if used + 1 >= self.capacity:  # One row is kept spare for `find`.
            if used >= MAX_WORDS:
                raise TilewiseError(f"the dictionary is limited to {used:,} words")
            capacity: cython.size_t = min(2 * used + 2, MAX_WORDS + 1)
            size = capacity * self.length + PADDING
            self.rows = cython.cast(cython.p_uchar, resized(self.rows, size))
            self.capacity = capacity
        memcpy(row_of(self, used), word, self.length)
        self.pending += 1

    def settle(self) -> cython.void:
        """Give the pending words their ids."""
        needed = self.count + self.pending
        if needed > self.slot_count * 0.8:
            self._grow_table(needed)
        self._enter(needed)
        self.pending = 0

    def find(self, word: cython.p_uchar) -> cython.int:
        """Return the id of a well-formed word, or -1."""
        self.settle()
        if not self.count:
            return -1
        spare = row_of(self, self.count)  # Hashing reads past a word's end, as rows allow.
        memcpy(spare, word, self.length)
        entry: cython.int = self._probe(spare, self._hash(spare))[0] & self.id_mask
        return entry - 1

    def _grow_table(self, needed: cython.int) -> cython.void:
        """Start again with an empty table, and every word pending."""
        size: cython.size_t = 2 * needed + min(2 * needed, SPARE_SLOTS)
        if self.length > 5:  # Shorter words have no memory to spare.
            size += needed // 2
        slots = cython.cast(cython.p_uint, resized(cython.NULL, size * cython.sizeof(cython.uint)))
        free(self.slots)
        prefer_huge_pages(slots, size * cython.sizeof(cython.uint))
        memset(slots, 0, size * cython.sizeof(cython.uint))
        self.slots = slots
        self.slot_count: cython.uint = size
        self.id_mask: cython.uint = 1
        while self.id_mask < self.slot_count:
            self.id_mask = 2 * self.id_mask + 1
        self.count, self.pending = 0, needed

    def _enter(self, stop: cython.int) -> cython.void:
        """Enter the rows from `count` to `stop`, closing the gaps that duplicates leave."""
        codes = cython.declare(uint64_t[BATCH])
        first = self.count
        # Each row's slot is requested from memory a batch ahead of its turn.
        for ahead in range(first, stop + min(stop - first, BATCH)):
            due = ahead - min(stop - first, BATCH)
            if due >= first:
                row, code = row_of(self, due), codes[due % BATCH]
                slot = self._probe(row, code)
                if not slot[0]:
                    if due != self.count:
                        memcpy(row_of(self, self.count), row, self.length)
                    self.count += 1
                    slot[0] = (code & ~self.id_mask) | self.count
            if ahead < stop:
                codes[ahead % BATCH] = code = self._hash(row_of(self, ahead))
                prefetch(self.slots + self._home(code))

    def _hash(self, row: cython.p_uchar) -> cython.ulonglong:
        """Multilinear hashing, four symbols at a time, and then a scramble."""
        last = (self.length - 1) // 4
        code: cython.ulonglong = self.keys[last] * (
            load32(row + 4 * last) << 8 * (-self.length & 3)
        )
        for part in range(last):
            code += self.keys[part] * load32(row + 4 * part)
        return (code ^ code >> 32) * cython.cast(cython.ulonglong, 0x9E3779B97F4A7C15)

    def _home(self, code: cython.ulonglong) -> cython.uint:
        return (code >> 32) * self.slot_count >> 32

    def _probe(self, row: cython.p_uchar, code: cython.ulonglong) -> cython.p_uint:
        """Return the slot that holds this word, or else the empty one where it belongs."""
        tag: cython.uint = code & ~self.id_mask
        index = self._home(code)
        while self.slots[index]:
            entry = self.slots[index] ^ tag
            if entry <= self.id_mask and memcmp(row_of(self, entry - 1), row, self.length) == 0:
                break
            index = index + 1 if index + 1 < self.slot_count else 0
        return self.slots + index
