# cython: language_level=3
"""Absurdle's adversary, and the steps of a search against it.

A position is the ids of the candidates and those of the legal guesses. Both are the bytes of an
array of type "i", so that a position can be a key.
"""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._advice.absurdle.adversary import OVERHEAD, PAIRS_PER_CHECK, ROW_BYTES
from cython.cimports.tilewise._kernels.clues import (
    GREEN,
    NORMAL,
    YELLOW,
    Constraint,
    list_constraints,
    score_word,
)
from cython.cimports.tilewise._kernels.dictionary import Dictionary, restrict
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.splitter import WORST, Splitter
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
        self.columns.bytes = memory.uchars(dictionary.columns_size(count))
        dictionary.gather(dictionary.guesses, cython.NULL, count, cython.address(self.columns))
        stride = self.columns.stride
        self.tally = memory.ints(dictionary.letter_count)
        self.found = memory.ints(count)
        self.mask = memory.uchars(stride)
        self.marks = memory.uchars(dictionary.length)
        self.rules = cython.cast(
            cython.pointer[Constraint],
            memory.take(2 * dictionary.length, cython.sizeof(Constraint)),
        )
        self.sifted = memory.rows(MAX_SIFTED)
        self.row_capacity = max(MAX_SIFTED, min(ROW_BYTES // stride, dictionary.secret_count))
        self.row_store = memory.uchars(self.row_capacity * stride)
        self.rows = memory.rows(dictionary.secret_count)

    def survey(self, candidates: bytes, legal: bytes) -> tuple[array, array, int]:
        """Sort the legal guesses by how many candidates they leave.

        Return them, those numbers, and the most groups that any of them makes.
        """
        guesses, guess_count, count = _ids(legal), _count(legal), _count(candidates)
        self.splitter.load(_ids(candidates), count)
        self.work += cython.cast(cython.longlong, guess_count) * (count + OVERHEAD)
        most_groups: cython.int = 0
        step: cython.int = 1 + PAIRS_PER_CHECK // count
        first: cython.int
        for first in range(0, guess_count, step):
            check_wanted()
            with cython.nogil:
                for index in range(first, min(first + step, guess_count)):
                    group_count = self.splitter.split(self.dictionary.guess(guesses[index]))
                    self.found[index] = cython.cast(
                        cython.int, self.splitter.measure(group_count, WORST)
                    )
                    most_groups = max(most_groups, group_count)

        tallies: array = array("i", [0]) * (count + 2)
        starts: cython.p_int = tallies.data.as_ints
        ordered: array = array("i", legal)
        sizes: array = array("i", legal)
        for index in range(guess_count):
            starts[self.found[index] + 1] += 1
        for left in range(count):
            starts[left + 1] += starts[left]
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
        moves: cython.int = len(guesses)
        memory: Memory = Memory()
        left = memory.ints(moves * count)  # The candidates that each guess leaves, end to end.
        starts = memory.ints(moves + 1)
        end: cython.int = 0
        with cython.nogil:
            for move in range(moves):
                code = self.reply(guesses.data.as_ints[move])
                for index in range(count):
                    left[end] = ids[index]
                    end += self.splitter.codes[index] == code
                starts[move + 1] = end
        positions: dict[tuple[bytes, bytes], int] = {}
        for move in range(moves):
            guess, group = guesses.data.as_ints[move], left + starts[move]
            packed = _packed(group, starts[move + 1] - starts[move])
            positions.setdefault((packed, self.still_legal(legal, guess, group[0])), guess)
            self.work += 3 * count + 8 * OVERHEAD
        return positions

    def separator(self, candidates: bytes, legal: bytes) -> int:
        """Return the first legal guess that tells all the candidates apart, or -1."""
        count = _count(candidates)
        if self.dictionary.length <= BYTE_TILES:
            ids = _ids(candidates)
            first: cython.int = -1
            if count <= self.dictionary.code_count:
                self.mask_all_but(legal)
                with cython.nogil:
                    first = self.sift_guesses(ids, count)
            return first
        # Nearly every guess already fails on the first few, so try ever more of them.
        left = _count(legal)
        memcpy(self.found, _ids(legal), left * cython.sizeof(cython.int))
        tried: cython.int = 0
        while left and tried < count:
            tried = min(count, 3 * tried + 32)
            self.splitter.load(_ids(candidates), tried)
            self.work += cython.cast(cython.longlong, left) * (tried + OVERHEAD)
            kept: cython.int = 0
            with cython.nogil:
                for index in range(left):
                    self.found[kept] = guess = self.found[index]
                    kept += self.splitter.split(self.dictionary.guess(guess)) == tried
            left = kept
        return self.found[0] if left else -1

    def reply(self, guess: cython.int) -> cython.uint:
        """Score the loaded candidates and return the code that the adversary picks."""
        codes, bins, count = self.splitter.codes, self.splitter.bins, self.splitter.count
        secrets = cython.address(self.splitter.secrets)
        score_secrets(self.dictionary.guess(guess), secrets, self.dictionary.naive, codes)
        largest: cython.longlong = 0
        for index in range(count):
            bins[codes[index]] += 1
            largest = max(largest, bins[codes[index]])
        least: cython.longlong = -1
        for index in range(count):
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
        guesses, count = _ids(legal), _count(legal)
        kept: cython.int = 0
        for index in range(rules):
            restrict(cython.address(self.columns), self.rules[index], self.mask)
        for index in range(count):
            self.found[kept] = guesses[index]
            kept += self.mask[guesses[index]] != 0
        self.work += self.columns.count
        return _packed(self.found, kept)

    def mask_all_but(self, legal: bytes) -> cython.void:
        if self.masked is not legal:
            self.masked, guesses = legal, _ids(legal)
            memset(self.mask, 0, self.columns.stride)
            for index in range(_count(legal)):
                self.mask[guesses[index]] = 255

    def sift_guesses(self, ids: cython.p_int, count: cython.int) -> cython.int:
        """Look for a separator among the unmasked guesses, in cached rows of their marks."""
        stride: cython.size_t = self.columns.stride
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
@cython.nogil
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
    return len(packed) // cython.sizeof(cython.int)


@cython.cfunc
def _packed(ids: cython.p_int, count: cython.int) -> bytes:
    packed: bytes = PyBytes_FromStringAndSize(
        cython.cast(cython.p_char, ids), count * cython.sizeof(cython.int)
    )
    return packed
