# cython: language_level=3
"""Absurdle's adversary, and the steps of a search against it.

A position is the ids of the candidates and those of the legal guesses. Both are the bytes of an
array of type "i", so that a position can be a key.
"""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._advice.absurdle.adversary import OVERHEAD, ROW_BYTES
from cython.cimports.tilewise._kernels.clues import (
    GREEN,
    NORMAL,
    YELLOW,
    Constraint,
    list_constraints,
    score_word,
)
from cython.cimports.tilewise._kernels.dictionary import Dictionary, restrict
from cython.cimports.tilewise._kernels.splitter import SIZE_MASK, Splitter
from cython.cimports.tilewise._kernels.vector import (
    BYTE_TILES,
    MAX_SIFTED,
    Columns,
    Survivor,
    score_guesses,
    score_secrets,
    sift,
)

from tilewise._rules import MODES
from tilewise._util.parallel import check_wanted


class Adversary:
    """One thread's scratch space. `work` counts its effort, in guess-secret pairs or their like."""

    columns: Columns

    def __init__(self, dictionary: Dictionary, mode: str) -> None:
        self.dictionary, self.mode = dictionary, MODES.index(mode)
        self.work = 0
        self.rows_used = 0
        self.splitter = Splitter(dictionary, dictionary.secret_count)
        memory, count = self.splitter.memory, dictionary.guess_count
        self.columns.bytes = cython.cast(
            cython.p_uchar, memory.take(dictionary.columns_size(count), 1)
        )
        dictionary.gather(dictionary.guesses, cython.NULL, count, cython.address(self.columns))
        stride = self.columns.stride
        self.tally = cython.cast(cython.p_int, memory.take(dictionary.letter_count, 4))
        self.found = cython.cast(cython.p_int, memory.take(count, 4))
        self.mask = cython.cast(cython.p_uchar, memory.take(stride, 1))
        self.marks = cython.cast(cython.p_uchar, memory.take(dictionary.length, 1))
        self.rules = cython.cast(
            cython.pointer[Constraint],
            memory.take(2 * dictionary.length, cython.sizeof(Constraint)),
        )
        self.sifted = cython.cast(cython.pp_uchar, memory.take(MAX_SIFTED, 8))
        self.row_capacity = max(MAX_SIFTED, min(ROW_BYTES // stride, dictionary.secret_count))
        self.row_store = cython.cast(cython.p_uchar, memory.take(self.row_capacity, stride))
        self.rows = cython.cast(cython.pp_uchar, memory.take(dictionary.secret_count, 8))

    def survey(self, candidates: bytes, legal: bytes) -> tuple[array, array, int]:
        """Sort the legal guesses by how many candidates they leave.

        Return them, those numbers, and the most groups that any of them makes.
        """
        splitter, guesses, guess_count = self.splitter, _ids(legal), _count(legal)
        splitter.load(_ids(candidates), _count(candidates))
        self.work += cython.cast(cython.longlong, guess_count) * (splitter.count + OVERHEAD)
        tallies: array = array("i", bytes(len(candidates) + 8))
        starts: cython.p_int = tallies.data.as_ints
        most_groups: cython.int = 0
        for index in range(guess_count):
            if index % 256 == 0:
                check_wanted()
            group_count = splitter.split(self.dictionary.guess(guesses[index]))
            left: cython.int = 0
            for group in range(group_count):
                left = max(left, splitter.groups[group] & SIZE_MASK)
            self.found[index] = left
            starts[left + 1] += 1
            most_groups = max(most_groups, group_count)

        for left in range(splitter.count):
            starts[left + 1] += starts[left]
        ordered: array = array("i", legal)
        sizes: array = array("i", legal)
        for index in range(guess_count):
            left = self.found[index]
            ordered.data.as_ints[starts[left]] = guesses[index]
            sizes.data.as_ints[starts[left]] = left
            starts[left] += 1
        return ordered, sizes, most_groups

    def outcomes(
        self, candidates: bytes, legal: bytes, guesses: array
    ) -> dict[tuple[bytes, bytes], int]:
        """Map each position that `guesses` lead to, in their order, to the first that does."""
        ids, count = _ids(candidates), _count(candidates)
        self.splitter.load(ids, count)
        positions: dict[tuple[bytes, bytes], int] = {}
        guess: cython.int
        for guess in guesses:
            code = self.reply(guess)
            kept: cython.int = 0
            for index in range(count):
                if self.splitter.codes[index] == code:
                    self.found[kept] = ids[index]
                    kept += 1
            secret = self.found[0]
            left = _packed(self.found, kept)
            positions.setdefault((left, self.still_legal(legal, guess, secret)), guess)
            self.work += 3 * count + 8 * OVERHEAD
        return positions

    def separator(self, candidates: bytes, legal: bytes) -> int:
        """Return the first legal guess that tells all the candidates apart, or -1."""
        count = _count(candidates)
        if self.dictionary.length <= BYTE_TILES:
            fits: cython.bint = count <= self.dictionary.code_count
            return self.sift_guesses(candidates, legal) if fits else -1
        # Nearly every guess already fails on the first few, so try ever more of them.
        left = _count(legal)
        memcpy(self.found, _ids(legal), 4 * left)
        tried: cython.int = 0
        while left and tried < count:
            tried = min(count, 3 * tried + 32)
            self.splitter.load(_ids(candidates), tried)
            self.work += cython.cast(cython.longlong, left) * (tried + OVERHEAD)
            kept: cython.int = 0
            for index in range(left):
                self.found[kept] = guess = self.found[index]
                kept += self.splitter.split(self.dictionary.guess(guess)) == tried
            left = kept
        return self.found[0] if left else -1

    def reply(self, guess: cython.int) -> cython.uint:
        """Score the loaded candidates and return the code that the adversary picks."""
        splitter, dictionary = self.splitter, self.dictionary
        codes, bins = splitter.codes, splitter.bins
        score_secrets(
            dictionary.guess(guess), cython.address(splitter.secrets), dictionary.naive, codes
        )
        largest: cython.longlong = 0
        for index in range(splitter.count):
            bins[codes[index]] += 1
            largest = max(largest, bins[codes[index]])
        least: cython.longlong = -1
        for index in range(splitter.count):
            if bins[codes[index]] == largest:
                key = _generosity(codes[index])
                least = key if least < 0 else min(least, key)
            bins[codes[index]] = 0
        return least % (1 << 24)

    def still_legal(self, legal: bytes, guess: cython.int, secret: cython.int) -> bytes:
        """Return the guesses that stay legal once `guess` is marked against `secret`."""
        if self.mode == NORMAL:
            return legal
        letters, length = self.dictionary.guess(guess), self.dictionary.length
        naive = self.dictionary.naive
        score_word(letters, self.dictionary.secret(secret), length, naive, self.tally, self.marks)
        memset(self.mask, 255, self.columns.count)
        self.masked = b""
        rules = list_constraints(
            letters, self.marks, length, self.mode, naive, self.tally, self.rules
        )
        for index in range(rules):
            restrict(cython.address(self.columns), self.rules[index], self.mask)
        guesses = _ids(legal)
        kept: cython.int = 0
        for index in range(_count(legal)):
            self.found[kept] = guesses[index]
            kept += self.mask[guesses[index]] != 0
        self.work += self.columns.count
        return _packed(self.found, kept)

    def sift_guesses(self, candidates: bytes, legal: bytes) -> cython.int:
        """Look for a separator among many guesses at once, in cached rows of their marks."""
        ids, count, guesses = _ids(candidates), _count(candidates), _ids(legal)
        stride: cython.size_t = self.columns.stride
        if self.masked is not legal:
            self.masked = legal
            memset(self.mask, 0, stride)
            for index in range(_count(legal)):
                self.mask[guesses[index]] = 255
        missing: cython.int = 0
        for index in range(count):
            missing += not self.rows[ids[index]]
        if self.rows_used + missing > self.row_capacity:
            memset(self.rows, 0, self.dictionary.secret_count * cython.sizeof(cython.p_uchar))
            self.rows_used = 0
        for index in range(count):
            if not self.rows[ids[index]]:
                self.rows[ids[index]] = row = self.row_store + self.rows_used * stride
                secret = self.dictionary.secret(ids[index])
                score_guesses(cython.address(self.columns), secret, self.dictionary.naive, row)
                self.rows_used += 1
                self.work += stride
            self.sifted[index] = self.rows[ids[index]]
        self.work += stride
        first = cython.declare(Survivor)
        if sift(self.sifted, cython.NULL, count, self.mask, stride, 1, True, cython.address(first)):
            return cython.cast(cython.int, first.column)
        return -1


@cython.cfunc
@cython.exceptval(check=False)
def _generosity(code: cython.uint) -> cython.longlong:
    """Order marks by greens, then yellows, then the code, which fills the low 24 bits."""
    key: cython.longlong = code
    while code:
        key += (code % 3 == GREEN) << 28 | (code % 3 == YELLOW) << 24
        code //= 3
    return key


@cython.cfunc
def _ids(packed: bytes) -> cython.p_int:
    return cython.cast(cython.p_int, cython.cast(cython.p_char, packed))


@cython.cfunc
def _count(packed: bytes) -> cython.int:
    return len(packed) // 4


@cython.cfunc
def _packed(ids: cython.p_int, count: cython.int) -> bytes:
    packed: bytes = PyBytes_FromStringAndSize(cython.cast(cython.p_char, ids), 4 * count)
    return packed
