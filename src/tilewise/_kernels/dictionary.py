# cython: language_level=3
"""The word lists packed for the kernels.

A word is known by its id, its index among the guesses or among the secrets. A letter is a tile's
number, from 1, and 0 is any tile that no listed word has. A code is marks as a base-3 number, the
first tile highest, so the winning code is the largest. Ids travel in arrays of type "i".
"""

from collections.abc import Callable, Iterable, Sequence

import cython
from cython.cimports.cpython.array import array, extend_buffer
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._kernels.clues import AT, AT_LEAST, NOT_AT, Constraint
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.vector import (
    BLOCK,
    MAX_LENGTH,
    Columns,
    apply_constraint,
    fill_columns,
    score_secrets,
)

from tilewise._rules import GREEN, GREY, YELLOW

DIGITS = GREY + YELLOW + GREEN


class Dictionary:
    """Guesses, secrets and weights as C arrays. It never changes, so threads can share it.

    `split` gives a word's tiles, where they are not simply its characters.
    """

    guess_columns: Columns

    def __init__(
        self,
        guesses: Sequence[str],
        secrets: Sequence[str],
        weights: Sequence[int],
        naive: bool,
        split: Callable[[str], Sequence[str]] | None = None,
    ) -> None:
        self.arguments = guesses, secrets, weights, naive, split
        self.tiles_of = split or str
        self.length = len(self.tiles_of(guesses[0]))
        self.guess_count, self.secret_count = len(guesses), len(secrets)
        self.code_count = int("2" * self.length, 3) + 1
        self.naive = naive
        self.uniform = min(weights) == max(weights)
        tiles = [tile for word in guesses for tile in split(word)] if split else "".join(guesses)
        self.letter_codes = {tile: code for code, tile in enumerate(sorted(set(tiles)), 1)}
        self.letter_count = len(self.letter_codes) + 1
        if self.length > MAX_LENGTH or self.letter_count > 65536:
            raise ValueError("the words are too long or have too many letters to pack")
        if len(tiles) != self.length * len(guesses):
            raise ValueError("the words are not all of one length")
        self.planes = 1 if self.letter_count <= 256 else 2
        self.guess_ids = dict(zip(guesses, range(len(guesses)), strict=True))

        memory = self.memory = Memory()
        word_size: cython.size_t = self.length * cython.sizeof(cython.ushort)
        self.guesses: cython.p_ushort = memory.ushorts(len(guesses) * self.length)
        self.secrets: cython.p_ushort = memory.ushorts(len(secrets) * self.length)
        self.guess_of_secret = memory.ints(len(secrets))
        self.weights = memory.longlongs(len(secrets))
        self.encode(tiles, self.guesses)
        self.guess_columns.bytes = memory.uchars(self.columns_size(self.guess_count))
        self.gather(self.guesses, cython.NULL, self.guess_count, cython.address(self.guess_columns))
        for index in range(self.secret_count):
            self.guess_of_secret[index] = self.guess_ids[secrets[index]]
            self.weights[index] = weights[index]
            memcpy(self.secret(index), self.guess(self.guess_of_secret[index]), word_size)

    def __reduce__(self) -> tuple[object, ...]:
        return Dictionary, self.arguments

    def guess_id(self, word: str) -> int:
        """Return the word's id among the guesses, or -1."""
        return self.guess_ids.get(word, -1)

    def guess_ids_of(self, ids: array) -> array:
        """Return the ids that these secrets have as guesses."""
        return array("i", [self.guess_of_secret[secret] for secret in ids])

    def narrow(self, guess: str, marks: str, ids: array) -> array:
        """Return the secrets among `ids` that give `guess` these marks."""
        wanted: cython.uint = int("".join([str(DIGITS.index(mark)) for mark in marks]), 3)
        memory = Memory()
        codes = self.score_all(guess, ids, memory)
        return array("i", [ids[index] for index in range(len(ids)) if codes[index] == wanted])

    def split(self, guess: str, ids: array) -> dict[str, array]:
        """Group the secrets in `ids` by the marks that they give `guess`."""
        memory = Memory()
        codes = self.score_all(guess, ids, memory)
        groups: dict[int, array] = {}
        index: cython.Py_ssize_t
        for index in range(len(ids)):
            _add_to(groups, codes[index], ids.data.as_ints + index)
        return {self.marks_of(code): members for code, members in groups.items()}

    def weight_of(self, ids: array) -> int:
        """Add up the weights of these secrets."""
        total: cython.longlong = 0
        index: cython.Py_ssize_t
        for index in range(len(ids)):
            total += self.weights[ids.data.as_ints[index]]
        return total

    def by_length(self, ids: array, plan: list[tuple[int, ...]]) -> dict[int, array]:
        """Group the secrets in `ids` by the guesses that an opener and then its plan take.

        Each path of the plan ends with its secret's guess id. A secret with none is the opener.
        """
        memory = Memory()
        later = memory.ints(self.guess_count)
        for path in plan:
            later[path[len(path) - 1]] = len(path)
        groups: dict[int, array] = {}
        index: cython.Py_ssize_t
        for index in range(len(ids)):
            secret = ids.data.as_ints + index
            _add_to(groups, 1 + later[self.guess_of_secret[secret[0]]], secret)
        return groups

    def guesses_allowed_by(self, constraints: Iterable[tuple[int, str, int]]) -> array:
        memory = Memory()
        legal = memory.uchars(self.guess_columns.stride)
        memset(legal, 255, self.guess_count)
        for kind, letter, number in constraints:
            constraint = Constraint(kind, self.letter_codes.get(letter, 0), number)
            restrict(cython.address(self.guess_columns), constraint, legal)
        allowed = array("i", bytes(cython.sizeof(cython.int) * self.guess_count))
        slots: cython.p_int = cython.cast(array, allowed).data.as_ints
        count: cython.int = 0
        for index in range(self.guess_count):
            slots[count] = index
            count += legal[index] != 0
        return allowed[:count]

    def spell(self, word: str, letters: cython.p_ushort) -> cython.void:
        tiles = self.tiles_of(word)
        if len(tiles) != self.length:
            raise ValueError(f"{word!r} does not have {self.length} letters")
        self.encode(tiles, letters)

    def encode(self, tiles: Sequence[str], letters: cython.p_ushort) -> cython.void:
        index: cython.Py_ssize_t
        if isinstance(tiles, str) and len(tiles) > self.length:  # A whole list, in one pass.
            coded: str = tiles.translate(str.maketrans(self.letter_codes))
            for index in range(len(coded)):
                letters[index] = ord(coded[index])
        else:
            for index, tile in enumerate(tiles):
                letters[index] = self.letter_codes.get(tile, 0)

    def marks_of(self, code: cython.uint) -> str:
        marks = ""
        for _ in range(self.length):
            marks = DIGITS[code % 3] + marks
            code //= 3
        return marks

    def guess(self, index: cython.int) -> cython.p_ushort:
        return self.guesses + index * self.length

    def secret(self, index: cython.int) -> cython.p_ushort:
        return self.secrets + index * self.length

    def columns_size(self, count: cython.int) -> cython.size_t:
        return cython.cast(cython.size_t, padded(count)) * self.length * self.planes

    def gather(
        self,
        words: cython.p_ushort,
        ids: cython.p_int,
        count: cython.int,
        columns: cython.pointer[Columns],
    ) -> cython.void:
        """Lay out these guesses or secrets (the first `count` if `ids` is null) as columns."""
        columns.count, columns.stride = count, padded(count)
        columns.length, columns.planes = self.length, self.planes
        fill_columns(columns, words, ids)

    def score_all(self, guess: str, ids: array, memory: Memory) -> cython.p_uint:
        count: cython.int = len(ids)
        letters = memory.ushorts(self.length)
        codes: cython.p_uint = memory.uints(padded(count))
        secrets = cython.declare(Columns)
        secrets.bytes = memory.uchars(self.columns_size(count))
        self.spell(guess, letters)
        self.gather(self.secrets, ids.data.as_ints, count, cython.address(secrets))
        score_secrets(letters, cython.address(secrets), self.naive, codes)
        return codes


@cython.cfunc
def _add_to(groups: dict[int, array], key: int, secret: cython.p_int) -> None:
    group = cython.cast(array, groups.get(key))
    if group is None:
        group = groups[key] = array("i")
    extend_buffer(group, cython.cast(cython.p_char, secret), 1)


def padded(count: cython.int) -> cython.int:
    block: cython.int = BLOCK
    return (count + block - 1) // block * block


def restrict(
    words: cython.pointer[Columns], constraint: Constraint, legal: cython.p_uchar
) -> cython.void:
    """Zero `legal` for each word that breaks the constraint."""
    number: cython.int = constraint.number
    if constraint.kind in (AT, NOT_AT):
        copies: cython.int = constraint.kind == AT
        apply_constraint(words, constraint.letter, number, number + 1, copies, copies, legal)
    elif constraint.kind == AT_LEAST:
        apply_constraint(words, constraint.letter, 0, words.length, number, MAX_LENGTH, legal)
    else:
        apply_constraint(words, constraint.letter, 0, words.length, 0, number, legal)
