# cython: language_level=3
"""The words that fit a game's clues, as one bit a word."""

import cython
from cython.cimports.libc.stdint import int32_t
from cython.cimports.libc.stdlib import free
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._judge.index import FEW, GROUP, SHELF, SHELF_GROUPS, Index
from cython.cimports.tilewise._judge.knowledge import Knowledge
from cython.cimports.tilewise._judge.masks import Mask, bit, count_flags, lowest_bit, prefetch
from cython.cimports.tilewise._judge.words import Words, resized, row_of


class Candidates:
    """`count` of the first `seen` words are `alive`; `sizes` has that count for each shelf."""

    alive: cython.pointer[Mask]
    sizes: cython.p_int

    def __init__(self, words: Words) -> None:
        self.words = words
        self.knowledge = Knowledge(words)
        self.index = Index(words)

    def __dealloc__(self) -> None:
        free(self.alive)
        free(self.sizes)

    def reset(self) -> cython.void:
        """Forget all clues."""
        self.knowledge.forget()
        self.count = self.seen = 0

    def catch_up(self) -> cython.void:
        """Take in the words that have arrived since the last call."""
        self.words.settle()
        self._make_room()
        total = self.words.count
        fitting: cython.int
        while self.seen < total:
            word, shelf = self.seen, self.seen // SHELF
            if word % SHELF == 0:
                self.sizes[shelf] = 0
            if word % GROUP == 0:
                self.alive[word // GROUP] = 0
            if not self.knowledge.blank:
                taken, fitting = 1, self.knowledge.admits(row_of(self.words, word))
                self.alive[word // GROUP] |= bit(word % GROUP) if fitting else 0
            elif word % SHELF == 0 and total - word >= SHELF:
                taken = fitting = SHELF
                memset(self.alive + word // GROUP, 0xFF, SHELF // 8)
            else:
                taken = fitting = min(total - word, GROUP - word % GROUP)
                self.alive[word // GROUP] = ~cython.cast(Mask, 0) >> (-(word + taken) & GROUP - 1)
            self.seen += taken
            self.sizes[shelf] += fitting
            self.count += fitting

    def narrow(self, guess: cython.p_ushort, marks: cython.p_uchar) -> cython.void:
        """Apply a true clue about a word of the dictionary."""
        self.catch_up()
        if not self.knowledge.learn(guess, marks) or self.count == 1:
            return
        news = cython.address(self.knowledge.news)
        groups = (self.seen + GROUP - 1) // GROUP
        for shelf in range((self.seen + SHELF - 1) // SHELF):
            before = self.sizes[shelf]
            if before:
                first = shelf * SHELF_GROUPS
                exact = self.index.sieve(shelf, news, self.alive + first) if before > FEW else 0
                rest = self._check_each(first + exact, min(first + SHELF_GROUPS, groups))
                self.sizes[shelf] = count_flags(self.alive + first, exact) + rest
                self.count -= before - self.sizes[shelf]

    def _make_room(self) -> cython.void:
        if self.words.count > self.index.shelf_count * SHELF:
            shelves = self.words.count // SHELF + 1
            size = shelves * SHELF_GROUPS * cython.sizeof(Mask)
            self.alive = cython.cast(cython.pointer[Mask], resized(self.alive, size))
            self.sizes = cython.cast(
                cython.p_int, resized(self.sizes, shelves * cython.sizeof(cython.int))
            )
            self.index.make_room(shelves)

    def _check_each(self, first_group: cython.int, stop_group: cython.int) -> cython.int:
        """Check the living words of some groups of one shelf. Return how many fit."""
        living = cython.declare(int32_t[SHELF])
        count: cython.int = 0
        for group in range(first_group, stop_group):
            members = self.alive[group]
            while members:
                living[count] = group * GROUP + lowest_bit(members)
                prefetch(row_of(self.words, living[count]))
                count += 1
                members &= members - 1
        fitting = count
        for index in range(count):
            word = living[index]
            if not self.knowledge.admits(row_of(self.words, word)):
                self.alive[word // GROUP] ^= bit(word % GROUP)
                fitting -= 1
        return fitting
