# cython: language_level=3
"""Surveying the large groups of many openers at once, which is enough to refute most of them.

With equal weights, a guess's bound in `bounds` depends only on how many groups it makes: of n
candidates, all pay for a turn, all but a winner for another, and all but one a group for a third.
`take_census` finds the most groups for hundreds of sets in one pass over the guesses.
"""

from array import array
from collections.abc import Sequence

import cython
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memset
from cython.cimports.tilewise._kernels.checks import require
from cython.cimports.tilewise._kernels.clues import NORMAL
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.vector import (
    BLOCK,
    BYTE_TILES,
    CENSUS_GUESSES,
    CENSUS_SETS,
    Census,
    take_census,
)
from cython.cimports.tilewise._search.bounds import set_floor
from cython.cimports.tilewise._search.cache import SURVEYED, Knowledge
from cython.cimports.tilewise._search.census import FEWEST_SETS, Entry, Opener
from cython.cimports.tilewise._search.groups import descend, split
from cython.cimports.tilewise._search.pool import legal_of_all
from cython.cimports.tilewise._search.problem import IMPOSSIBLE
from cython.cimports.tilewise._search.workspace import Frame, Workspace

MOST_PAIRS = 1 << 28  # Of guesses and candidates. One pass over more could not be stopped in time.


def bound_openers(
    work: Workspace, root: cython.pointer[Frame], guesses: Sequence[int], betas: Sequence[int]
) -> Sequence[int]:
    """Return a lower bound on each opener's cost: at least its beta, if surveys show that."""
    count: cython.int = len(guesses)
    if not _applies(work):
        return [0] * count
    counter: Counter = Counter(work)
    counter.root = root
    openers = cython.cast(cython.pointer[Opener], counter.memory.take(count, cython.sizeof(Opener)))
    for index in range(count):
        openers[index].guess, openers[index].beta = guesses[index], betas[index]
    with cython.nogil:
        counter.bound_all(openers, count)
    for index in range(count):
        pairs = work.cache.surveys[guesses[index]] = array("q")
        for group in range(openers[index].counted):
            pairs.extend((openers[index].results[group].first, openers[index].results[group].gain))
    return [openers[index].bound for index in range(count)]


@cython.cfunc
def _applies(work: Workspace) -> cython.bint:
    """Say whether the bound is the one above, and a pass over the guesses meets every candidate."""
    problem, dictionary = work.problem, work.dictionary
    secrets, guesses = problem.secrets, problem.guesses
    applies: cython.bint = (
        not problem.width
        and problem.left > 3
        and dictionary.length <= BYTE_TILES
        and dictionary.weights[secrets[0]] == dictionary.weights[secrets[len(secrets) - 1]]
        and len(secrets) * len(guesses) <= MOST_PAIRS
        and (
            len(guesses) == dictionary.guess_count
            or set(guesses).issuperset(dictionary.guess_ids_of(secrets))
        )
    )
    return applies


class Counter:
    """Gathers groups into rounds of a census, and credits the results to their openers."""

    census: Census
    entries: cython.pointer[Entry]
    root: cython.pointer[Frame]

    def __init__(self, work: Workspace) -> None:
        self.work, self.memory, self.entry_count = work, Memory(), 0
        secrets: cython.int = len(work.problem.secrets)
        self.smallest = 5 + secrets // 256  # A smaller group is surveyed faster alone.
        self.census.members = self.memory.uchars(secrets * BLOCK)
        self.census.marks = self.memory.uchars(CENSUS_GUESSES * (secrets + BLOCK))
        self.places = self.memory.ints(work.dictionary.secret_count)
        for index in range(secrets):
            self.places[work.problem.secrets.data.as_ints[index]] = index
        if work.problem.mode != NORMAL:
            self.census.allowed = self.memory.uchars(work.base.pool.columns.stride * BLOCK)

    def bound_all(self, openers: cython.pointer[Opener], count: cython.int) -> cython.void:
        for index in range(count):
            self.start(openers + index)
        while not self.work.halted():
            for index in range(count):
                self.enter_groups(openers + index)
            if self.entry_count < FEWEST_SETS:
                break
            self.count_entries()
            self.work.check_wanted()
        for index in range(count):
            if openers[index].bound < openers[index].beta:
                self.remember(openers + index)

    def start(self, opener: cython.pointer[Opener]) -> cython.void:
        """Bound the opener by its groups' floors."""
        root = self.root
        split(self.work, root, self.work.dictionary.guess(opener.guess))
        opener.bound = root.group.weight
        for index in range(root.group_count):
            set_floor(self.work, root.groups + index, root.left - 1)
            opener.bound += root.groups[index].known.bound

    def enter_groups(self, opener: cython.pointer[Opener]) -> cython.void:
        """Enter the opener's next largest groups, as many as promise to refute it and fit."""
        if not opener.bound < opener.beta < IMPOSSIBLE or self.entry_count == CENSUS_SETS:
            return
        root = self.root
        split(self.work, root, self.work.dictionary.guess(opener.guess))
        weight = self.work.dictionary.weights[root.group.ids[0]]
        wanting: cython.double = cython.cast(cython.double, opener.beta - opener.bound) / weight
        for index in range(opener.counted, root.group_count):
            size: cython.int = root.groups[index].count
            if size < self.smallest or wanting <= 0 or self.entry_count == CENSUS_SETS:
                break
            self.enter(opener, index)
            # On English words the best guess seldom makes more groups than this.
            wanting -= size - min(4.8 * sqrt(size), 0.8 * size)

    def enter(self, opener: cython.pointer[Opener], index: cython.int) -> cython.void:
        """Make one of the root's groups the next set of the round."""
        require(self.entry_count < CENSUS_SETS)
        group = self.root.groups + index
        byte: cython.int = self.entry_count // 8
        bit: cython.uchar = 1 << self.entry_count % 8
        for member in range(group.count):
            self.census.members[self.places[group.ids[member]] * BLOCK + byte] |= bit
        if self.census.allowed:
            below = descend(self.work, self.root, group)
            if not below:
                return
            stride: cython.int = self.work.base.pool.columns.stride
            legal = legal_of_all(self.work, below)
            allowed: cython.p_uchar = self.census.allowed + byte * stride
            for column in range(stride):
                allowed[column] = allowed[column] & ~bit | legal[column] & bit
        opener.results[index].first = group.ids[0]
        self.entries[self.entry_count] = Entry(opener, index, group.count)
        self.entry_count += 1

    def count_entries(self) -> cython.void:
        """Take the census, and raise the openers' bounds."""
        pool, secrets = self.work.base.pool, cython.address(self.root.secrets)
        take_census(
            cython.address(self.census),
            secrets,
            self.work.dictionary.naive,
            self.work.dictionary.guesses,
            pool.ids,
            pool.columns.count,
        )
        weight = self.work.dictionary.weights[self.root.group.ids[0]]
        for index in range(self.entry_count):
            entry = self.entries[index]
            # The floor is 2n - 1 turns, and the bound 3n less the score.
            gain: cython.longlong = (entry.size + 1 - self.census.scores[index]) * weight
            entry.opener.bound += gain
            entry.opener.results[entry.group].gain = gain
            entry.opener.results[entry.group].hint = pool.ids[self.census.guesses[index]]
            entry.opener.counted += 1
        self.work.nodes += self.entry_count
        self.entry_count = 0
        memset(self.census.members, 0, secrets.count * BLOCK)

    def remember(self, opener: cython.pointer[Opener]) -> cython.void:
        """Put the surveys in the cache, for the search of an opener that they did not refute."""
        root = self.root
        split(self.work, root, self.work.dictionary.guess(opener.guess))
        for index in range(opener.counted):
            group = root.groups + index
            below = descend(self.work, root, group)
            if below:
                set_floor(self.work, group, below.left)
                bound = group.known.bound + opener.results[index].gain
                group.known = Knowledge(bound, SURVEYED, opener.results[index].hint)
                self.work.cache.store(cython.address(below.key), cython.address(group.known))
