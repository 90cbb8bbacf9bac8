# cython: language_level=3
"""Searching a small position on several boards to its end.

Each candidate of each board has a slot, and a position is the set of slots still possible, as
the bits of one word. A miss is a guess that solves no board. `spare` is the number of misses
that the limit still allows, or -1 once the game is lost.
"""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import INFINITY
from cython.cimports.tilewise._advice.boards.endgame import CACHE_BITS, SLOTS, Entry, Move, Outlook
from cython.cimports.tilewise._kernels.bits import lowest_bit
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.memory import Memory
from cython.cimports.tilewise._kernels.splitter import Splitter

from tilewise._util.parallel import check_wanted

MAX_CANDIDATES = SLOTS
GOLDEN_RATIO = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)  # Spreads keys evenly.


class Endgame:
    """Finds the best play that uses only `guesses`, which must include every candidate.

    Best means the fewest misses expected plus `loss_price` times the chance of losing. The
    search gives up after `budget` steps in all.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        boards: list[array],
        guesses: list[int],
        loss_price: float,
        budget: int,
    ) -> None:
        ids: array = array("i", [secret for board in boards for secret in board])
        count: cython.int = len(ids)
        if count > SLOTS:
            raise ValueError(f"an endgame has at most {MAX_CANDIDATES} candidates, not {count}")
        self.move_count = len(guesses)
        self.loss_price, self.budget = loss_price, budget
        self.memory = Memory()
        self.boards = self.memory.ulonglongs(SLOTS)
        self.weights = self.memory.doubles(SLOTS)
        self.winners = self.memory.ints(SLOTS)
        self.moves = cython.cast(
            cython.pointer[Move], self.memory.take(self.move_count, cython.sizeof(Move))
        )
        self.cache = cython.cast(
            cython.pointer[Entry], self.memory.take(1 << CACHE_BITS, cython.sizeof(Entry))
        )
        one: cython.ulonglong = 1
        slot: cython.int = 0
        for board in boards:
            size: cython.int = len(board)
            members: cython.ulonglong = ((one << (size - 1)) * 2 - 1) << slot
            for secret in board:
                self.boards[slot], self.weights[slot] = members, dictionary.weights[secret]
                self.winners[slot] = guesses.index(dictionary.guess_of_secret[secret])
                self.moves[self.winners[slot]].wins |= one << slot
                slot += 1

        splitter: Splitter = Splitter(dictionary, count)
        splitter.load(ids.data.as_ints, count)
        for index in range(self.move_count):
            splitter.split(dictionary.guess(guesses[index]))
            for slot in range(count):
                alike: cython.ulonglong = 0
                for other in range(count):
                    if splitter.codes[other] == splitter.codes[slot]:
                        alike |= one << other
                self.moves[index].alike[slot] = alike & self.boards[slot]

    def outlook(self, index: cython.int, spare: cython.int) -> tuple[float, float] | None:
        """Return the misses expected and the chance of losing, if `guesses[index]` is next."""
        check_wanted()
        start: cython.ulonglong = 0
        for slot in range(SLOTS):
            start |= self.boards[slot]
        with cython.nogil:
            found = self.play(self.moves + index, start, max(spare, -1), INFINITY)
        return None if self.budget < 0 else (found.misses, found.risk)

    def cost(self, outlook: Outlook) -> cython.double:
        cost: cython.double = outlook.misses + self.loss_price * outlook.risk
        return cost

    def weigh(self, slots: cython.ulonglong) -> cython.double:
        weight: cython.double = 0
        while slots:
            weight += self.weights[lowest_bit(slots)]
            slots &= slots - 1
        return weight

    def solve(self, position: cython.ulonglong, spare: cython.int) -> Outlook:
        """Return the outlook with best play."""
        self.budget -= 1
        sure: cython.int = -1
        doubtful: cython.bint = False
        pending = position
        while pending:
            slot = lowest_bit(pending)
            board = pending & self.boards[slot]
            pending ^= board
            if board & (board - 1):
                doubtful = True
            else:
                sure = slot
        if not doubtful or self.budget < 0:
            return Outlook(0, spare < 0)
        if sure >= 0:  # It must be played some time, and its marks are worth most now.
            return self.play(self.moves + self.winners[sure], position, spare, INFINITY)

        key: cython.ulonglong = (position + spare) * GOLDEN_RATIO
        entry = self.cache + (key >> (64 - CACHE_BITS))
        if entry.position != position or entry.spare != spare:
            entry[0] = Entry(position, spare, self.choose(position, spare))
        return entry.outlook

    def choose(self, position: cython.ulonglong, spare: cython.int) -> Outlook:
        best = Outlook(INFINITY, 0)
        # Possible winners go first: a good one rules out every certain miss unseen.
        for probing in range(2):
            if probing and self.cost(best) <= self.cost(Outlook(1, spare <= 0)):
                break
            for index in range(self.move_count):
                move = self.moves + index
                if probing == (move.wins & position == 0) and self.splits(move, position):
                    found = self.play(move, position, spare, self.cost(best))
                    if self.cost(found) < self.cost(best):
                        best = found
        return best

    def splits(self, move: cython.pointer[Move], position: cython.ulonglong) -> cython.bint:
        pending = position
        while pending:
            slot = lowest_bit(pending)
            if pending & self.boards[slot] & ~move.alike[slot]:
                return True
            pending &= ~self.boards[slot]
        return False

    def play(
        self,
        move: cython.pointer[Move],
        position: cython.ulonglong,
        spare: cython.int,
        bar: cython.double,
    ) -> Outlook:
        """Return the outlook if `move` is next. A cost of `bar` or more is only a lower bound."""
        total = Outlook(1, 0)
        weight: cython.double = 1
        pending = position
        while pending:
            board = pending & self.boards[lowest_bit(pending)]
            pending ^= board
            total.misses *= self.weigh(board & ~move.wins)
            weight *= self.weigh(board)
        total.misses /= weight
        self.branch(move, position, 0, 1 / weight, spare, bar, cython.address(total))
        return total

    def branch(
        self,
        move: cython.pointer[Move],
        pending: cython.ulonglong,
        outcome: cython.ulonglong,
        chance: cython.double,
        spare: cython.int,
        bar: cython.double,
        total: cython.pointer[Outlook],
    ) -> cython.void:
        """Complete `outcome` with one group of each `pending` board in every way, and sum up."""
        if not pending:
            missed: cython.int = outcome & move.wins == 0
            found = self.solve(outcome & ~move.wins, max(spare - missed, -1))
            total.misses += chance * found.misses
            total.risk += chance * found.risk
            return
        board = pending & self.boards[lowest_bit(pending)]
        pending ^= board
        while board and self.cost(total[0]) < bar and self.budget >= 0:
            group = board & move.alike[lowest_bit(board)]
            board ^= group
            self.branch(
                move, pending, outcome | group, chance * self.weigh(group), spare, bar, total
            )
