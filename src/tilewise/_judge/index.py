# cython: language_level=3
"""Bitsets that apply a constraint to 64 words at a stroke.

Words are taken in groups of 64 and shelves of 256 groups, in order of arrival, so insertions
disturb nothing. A shelf's bitsets are built when a clue first needs them.
"""

import cython
from cython.cimports.libc.stdlib import free
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._judge.index import (
    ABREAST,
    ALLOWANCE,
    ASCII_BITS,
    FEW,
    GROUP,
    MAX_PLACES,
    SHELF,
    SHELF_GROUPS,
    Plane,
    Planes,
    Shelf,
)
from cython.cimports.tilewise._judge.knowledge import News
from cython.cimports.tilewise._judge.masks import (
    Mask,
    bit,
    count_flags,
    load64,
    lowest_bit,
    transpose,
)
from cython.cimports.tilewise._judge.words import SYMBOL_COUNT, Words, resized, row_of
from cython.cimports.tilewise._kernels.clues import AT, Constraint
from cython.cimports.tilewise._kernels.memory import Memory


class Index:
    """A fast first filter. It never drops a word that fits, but may leave some that do not."""

    shelves: cython.pointer[Shelf]
    shelf_count: cython.int
    spent: cython.longlong

    def __init__(self, words: Words) -> None:
        self.words = words
        self.memory = Memory()
        self.place_count = min(words.length, MAX_PLACES)

    def __dealloc__(self) -> None:
        free(self.shelves)

    def make_room(self, shelf_count: cython.int) -> cython.void:
        size = cython.sizeof(Shelf)
        self.shelves = cython.cast(cython.pointer[Shelf], resized(self.shelves, shelf_count * size))
        memset(self.shelves + self.shelf_count, 0, (shelf_count - self.shelf_count) * size)
        self.shelf_count = shelf_count

    def sieve(
        self, shelf: cython.int, news: cython.pointer[News], alive: cython.pointer[Mask]
    ) -> cython.int:
        """Clear in a shelf's `alive` masks the words that `news` rules out, while that pays.

        Return how many leading groups are now exact. The others need checking word by word.
        """
        groups: cython.int = min(self.words.count // GROUP - shelf * SHELF_GROUPS, SHELF_GROUPS)
        symbols = cython.address(self.shelves[shelf].symbols)
        places = cython.address(self.shelves[shelf].places)
        if not groups or not self._afford(symbols, SYMBOL_COUNT):
            return 0
        self._fill_symbols(shelf, groups)
        _keep_symbols(symbols, news.absent, ~cython.cast(Mask, 0), alive)
        _keep_symbols(symbols, news.present, 0, alive)
        for index in range(news.place_count):
            # Counting is not free, so the places are weighed against the words four at a time.
            batch = min(news.place_count - index, 4)
            if (
                index % 4 == 0
                and count_flags(alive, groups) <= FEW * batch * groups // SHELF_GROUPS
            ):
                return 0
            if news.places[index].number >= self.place_count:
                return 0
            if not self._afford(places, self.place_count * ASCII_BITS):
                return 0
            self._fill_places(shelf, groups)
            self._keep_place(places, news.places[index], alive)
        return 0 if news.counted else groups

    def _afford(self, planes: cython.pointer[Planes], count: cython.int) -> cython.bint:
        """Make sure of memory for `count` planes, unless that would pass the budget.

        The process may use four bytes for each byte of input. Of a word's share, its row
        takes `length`, the hash table up to 10 and the two listings 4 each.
        """
        if not planes.masks:
            size = count * SHELF_GROUPS * cython.sizeof(Mask)
            spare: cython.longlong = max(4 * (self.words.length + 1) - self.words.length - 18, 0)
            if self.spent + size > ALLOWANCE + spare * self.words.count:
                return False
            planes.masks = cython.cast(cython.pointer[Mask], self.memory.uchars(size))
            self.spent += size
        return True

    def _fill_symbols(self, shelf: cython.int, groups: cython.int) -> cython.void:
        square = cython.declare(Mask[GROUP])
        planes = cython.address(self.shelves[shelf].symbols)
        for group in range(planes.groups, groups):
            for member in range(GROUP):
                row = row_of(self.words, shelf * SHELF + group * GROUP + member)
                held: Mask = 0
                for place in range(self.words.length):
                    held |= bit(self.words.ranks[row[place]])
                square[member] = held
            transpose(square)
            for letter in range(SYMBOL_COUNT):
                planes.masks[letter * SHELF_GROUPS + group] = square[letter]
        planes.groups = groups

    def _fill_places(self, shelf: cython.int, groups: cython.int) -> cython.void:
        square = cython.declare(Mask[GROUP])
        planes = cython.address(self.shelves[shelf].places)
        for group in range(planes.groups, groups):
            first = shelf * SHELF + group * GROUP
            for start in range(0, self.place_count, 8):
                for member in range(GROUP):
                    square[member] = load64(row_of(self.words, first + member) + start)
                transpose(square)
                masks = planes.masks + start * ASCII_BITS * SHELF_GROUPS + group
                for place in range(min(self.place_count - start, 8)):
                    for digit in range(ASCII_BITS):
                        plane = place * ASCII_BITS + digit
                        masks[plane * SHELF_GROUPS] = square[place * 8 + digit]
        planes.groups = groups

    def _keep_place(
        self, planes: cython.pointer[Planes], constraint: Constraint, alive: cython.pointer[Mask]
    ) -> cython.void:
        wanted = cython.declare(Mask[ASCII_BITS])
        for digit in range(ASCII_BITS):
            wanted[digit] = -(self.words.symbols[constraint.letter] >> digit & 1)
        flip: Mask = -(constraint.kind == AT)
        masks = planes.masks + constraint.number * ASCII_BITS * SHELF_GROUPS
        for group in range(cython.cast(cython.Py_ssize_t, planes.groups)):
            differs: Mask = 0
            for digit in range(ASCII_BITS):
                differs |= (masks + digit * SHELF_GROUPS)[group] ^ wanted[digit]
            alive[group] &= differs ^ flip


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_symbols(
    planes: cython.pointer[Planes], letters: Mask, flip: Mask, alive: cython.pointer[Mask]
) -> cython.void:
    """Keep the words that have all of `letters`, or with `flip` all ones, none of them."""
    # Reading several planes abreast overlaps their cache misses. Repeating one does no harm.
    chosen = cython.declare(Plane[ABREAST])
    while letters:
        for index in range(ABREAST):
            chosen[index] = (
                planes.masks + lowest_bit(letters) * SHELF_GROUPS if letters else chosen[0]
            )
            letters &= letters - 1
        for group in range(cython.cast(cython.Py_ssize_t, planes.groups)):
            kept = alive[group]
            for index in range(ABREAST):
                kept &= chosen[index][group] ^ flip
            alive[group] = kept
