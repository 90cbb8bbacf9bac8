# cython: language_level=3
"""One thread's memory: a frame for each position on the current path, and scratch space."""

import cython
from cython.cimports.cpython.time import time
from cython.cimports.tilewise._kernels.clues import HARD, NORMAL
from cython.cimports.tilewise._kernels.dictionary import padded
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.vector import (
    BYTE_TILES,
    BYTE_VALUES,
    LAYER_TILES,
    MAX_SIFTED,
    Columns,
    Survivor,
)
from cython.cimports.tilewise._search.cache import Cache
from cython.cimports.tilewise._search.problem import IMPOSSIBLE, Problem
from cython.cimports.tilewise._search.workspace import Choice, Frame, Group, Pool, Probe

from tilewise._util.parallel import check_wanted

# A larger table would fall out of the CPU's caches, and scoring afresh is then as fast.
MAX_TABLE_BYTES = 16 << 20
EAGER = False  # Tests set this, to take tiny games through the methods that are for large ones.
RIVALLED_FROM = 200  # With fewer candidates, finding the rivals takes longer than they save.
# Asking Python whether to go on takes the GIL, which another thread may be slow to give up.
CHECK_SECONDS = cython.declare(cython.double, 0.02)


class Workspace:
    tiles: Columns

    def __init__(self, problem: Problem, cache: Cache) -> None:
        self.problem, self.cache = problem, cache
        self.dictionary = dictionary = problem.dictionary
        self.memory = memory = Memory()
        self.nodes, self.budget, self.eager = 0, IMPOSSIBLE, EAGER
        self.asked, self.checked_at = 0, time()
        secrets: cython.longlong = len(problem.secrets)
        guesses: cython.int = padded(len(problem.guesses))
        pooled: cython.int = guesses
        tabulated: cython.longlong = secrets
        self.legal = memory.uchars(guesses)
        if problem.screened:
            pooled = padded(max(problem.screened, guesses // BYTE_VALUES + 1))
            tabulated = min(secrets, MAX_SIFTED)
            self.tiles.bytes = memory.uchars(guesses * dictionary.length)
            self.worth = memory.uchars(dictionary.length * BYTE_VALUES)
            self.shares = cython.cast(
                cython.p_float,
                memory.take((dictionary.length + 1) * BYTE_VALUES, cython.sizeof(cython.float)),
            )
        self.capacity = padded(max(pooled, secrets))
        self.layers = 1
        if dictionary.length > BYTE_TILES:
            self.layers += (dictionary.length - 1) // LAYER_TILES
        row: cython.longlong = self.layers * padded(max(pooled, tabulated))
        self.table_size = min(MAX_TABLE_BYTES, tabulated * row)
        if self.layers > 1 and dictionary.planes > 1:
            self.table_size = 0  # Only letters that fit a byte can be labelled in layers.

        self.codes = memory.uints(padded(secrets))
        self.bins = memory.ints(dictionary.code_count)
        self.tally = memory.ints(dictionary.letter_count)
        self.rows = memory.rows(secrets)
        self.prices = memory.ushorts(secrets)
        self.survivors = cython.cast(
            cython.pointer[Survivor], memory.take(self.capacity, cython.sizeof(Survivor))
        )
        self.probes = cython.cast(
            cython.pointer[Probe], memory.take(self.capacity, cython.sizeof(Probe))
        )
        self.slots = memory.ints(4 * self.capacity)
        self.sieve = memory.uchars(4 * self.capacity)
        self.flags = memory.uchars(dictionary.guess_count)
        if (
            self.pays(secrets, RIVALLED_FROM)
            and not problem.width
            and problem.mode in (NORMAL, HARD)
            and dictionary.length <= BYTE_TILES
            and dictionary.letter_count < BYTE_VALUES
        ):
            self.rivals = memory.uchars(guesses << dictionary.length)
        self.spare = self.new_frame(cython.NULL)
        self.base = self.new_base(guesses)
        self.root = self.new_frame(self.base)

    def new_base(self, guesses: cython.int) -> cython.pointer[Frame]:
        """Return the frame above the root, which has only a pool, of all the problem's guesses."""
        base = cython.cast(cython.pointer[Frame], self.memory.take(1, cython.sizeof(Frame)))
        self.make_room(cython.address(base.own), guesses)
        return base

    def make_room(self, pool: cython.pointer[Pool], guesses: cython.int) -> cython.void:
        pool.room = guesses
        pool.ids, pool.legal = self.memory.ints(guesses), self.memory.uchars(guesses)
        pool.columns.bytes = self.memory.uchars(self.dictionary.columns_size(guesses))

    def new_frame(self, above: cython.pointer[Frame]) -> cython.pointer[Frame]:
        memory, dictionary, guesses = self.memory, self.dictionary, self.capacity
        secrets: cython.int = len(self.problem.secrets)
        frame = cython.cast(cython.pointer[Frame], memory.take(1, cython.sizeof(Frame)))
        frame.above = above
        frame.rule_room = 2 * dictionary.length + (above.rule_room if above else 0)
        frame.rules = memory.uints(frame.rule_room)
        frame.key.words = memory.uints(secrets + frame.rule_room + 4)
        self.make_room(cython.address(frame.own), guesses)
        frame.own.rows = memory.rows(dictionary.secret_count)
        frame.table = memory.scratch(self.table_size)
        frame.secrets.bytes = memory.uchars(dictionary.columns_size(secrets))
        frame.choices = cython.cast(
            cython.pointer[Choice], memory.take(guesses + secrets, cython.sizeof(Choice))
        )
        frame.groups = cython.cast(
            cython.pointer[Group], memory.take(secrets, cython.sizeof(Group))
        )
        frame.grouped = memory.ints(secrets)
        return frame

    def below(self, frame: cython.pointer[Frame]) -> cython.pointer[Frame]:
        """Return the next frame down, or null, with the search halted, if memory has run out."""
        if not frame.below:
            with cython.gil:
                try:
                    frame.below = self.new_frame(frame)
                except BaseException as error:
                    self.failure = error
        below: cython.pointer[Frame] = frame.below
        return below

    def pays(self, size: cython.double, least: cython.double) -> cython.bint:
        """Say whether to use a method that saves time from this size on. It changes no cost."""
        pays: cython.bint = size >= least or self.eager
        return pays

    def halted(self) -> cython.bint:
        """Say whether to give up. The search under way then unwinds, and its result is void."""
        self.asked += 1
        if self.asked % 64 == 0:
            self.check_wanted()
        halted: cython.bint = (
            self.nodes > self.budget or self.problem.stopped or self.failure is not None
        )
        return halted

    def check_wanted(self) -> cython.void:
        now: cython.double = time()
        if self.failure is None and not 0 <= now - self.checked_at < CHECK_SECONDS:
            self.checked_at = now
            with cython.gil:
                try:
                    check_wanted()
                except BaseException as error:
                    self.failure = error
