# cython: language_level=3
"""A game's constraints, merged so that checking a word takes one pass however many clues."""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._judge.knowledge import News
from cython.cimports.tilewise._judge.masks import Mask, bit, lowest_bit
from cython.cimports.tilewise._judge.words import SYMBOL_COUNT, Words
from cython.cimports.tilewise._kernels.clues import (
    AT,
    AT_LEAST,
    AT_MOST,
    CONSISTENT,
    NOT_AT,
    Constraint,
    list_constraints,
)
from cython.cimports.tilewise._kernels.memory import Memory


class Knowledge:
    """What the clues say of the secret. Letters are symbols' ranks.

    `allowed` holds the symbols that each place may have. `present` and `absent` settle most
    counts; only the `counted` symbols need their bounds `least` and `most` checked.
    """

    news: News
    least: cython.p_int
    most: cython.p_int
    tally: cython.p_int

    def __init__(self, words: Words) -> None:
        self.words = words
        self.memory = memory = Memory()
        size = cython.sizeof(Constraint)
        self.allowed = cython.cast(
            cython.pointer[Mask], memory.take(words.length, cython.sizeof(Mask))
        )
        self.found = cython.cast(cython.pointer[Constraint], memory.take(2 * words.length, size))
        self.news.places = cython.cast(cython.pointer[Constraint], memory.take(words.length, size))
        self.forget()

    def forget(self) -> cython.void:
        self.blank = True
        self.present = self.absent = self.counted = 0
        memset(self.allowed, 0xFF, self.words.length * cython.sizeof(Mask))
        length = self.words.length
        for letter in range(SYMBOL_COUNT):
            self.least[letter], self.most[letter] = 0, length

    def learn(self, guess: cython.p_ushort, marks: cython.p_uchar) -> cython.bint:
        """Take in a clue, put what was not yet known in `news`, and tell if there is any."""
        found, news = self.found, cython.address(self.news)
        length = self.words.length
        count = list_constraints(guess, marks, length, CONSISTENT, False, self.tally, found)
        news.present = news.absent = news.counted = news.place_count = 0
        for index in range(count):
            if found[index].kind == AT:
                self._learn_place(found[index])
            elif found[index].kind != NOT_AT:
                self._learn_count(found[index])
        for index in range(count):
            if found[index].kind == NOT_AT:
                self._learn_place(found[index])
        self.blank = False
        self.present |= news.present
        self.absent |= news.absent
        self.counted |= news.counted
        return bool(news.present or news.absent or news.counted or news.place_count)

    def admits(self, row: cython.p_uchar) -> cython.bint:
        """Tell whether a word fits every clue."""
        held: Mask = 0
        for place in range(self.words.length):
            symbol = bit(self.words.ranks[row[place]])
            if not symbol & self.allowed[place] & ~self.absent:
                return False
            held |= symbol
        return not self.present & ~held and (not self.counted or self._counts_fit(row))

    def _learn_count(self, constraint: Constraint) -> cython.void:
        letter, copies = constraint.letter, constraint.number
        if constraint.kind == AT_LEAST and copies > self.least[letter]:
            self.least[letter] = copies
            self.news.present |= bit(letter)
            if copies > 1:
                self.news.counted |= bit(letter)
        elif constraint.kind == AT_MOST and copies < self.most[letter]:
            self.most[letter] = copies
            if copies:
                self.news.counted |= bit(letter)
            else:
                self.news.absent |= bit(letter)

    def _learn_place(self, constraint: Constraint) -> cython.void:
        symbols = bit(constraint.letter) if constraint.kind == AT else ~bit(constraint.letter)
        if self.allowed[constraint.number] & ~symbols:
            self.allowed[constraint.number] &= symbols
            self.news.places[self.news.place_count] = constraint
            self.news.place_count += 1

    def _counts_fit(self, row: cython.p_uchar) -> cython.bint:
        length, ranks, tally = self.words.length, self.words.ranks, self.tally
        for place in range(length):
            tally[ranks[row[place]]] += 1
        unmet: Mask = self.counted
        while unmet:
            letter = lowest_bit(unmet)
            if not self.least[letter] <= tally[letter] <= self.most[letter]:
                break
            unmet &= unmet - 1
        for place in range(length):
            tally[ranks[row[place]]] = 0
        return not unmet
