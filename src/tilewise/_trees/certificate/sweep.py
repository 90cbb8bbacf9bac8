# cython: language_level=3
"""Finding the weak guesses of hundreds of positions at once: those whose floor is under a bound.

Only a guess that makes many groups can have a low floor. So each position gets a lane, and
tally.h counts the groups in all lanes together. A lane's counter starts so high that it overflows
once there are enough. Only then is the floor worked out.
"""

import cython
from cython.cimports.cpython.array import array, clone
from cython.cimports.libc.string import memmove
from cython.cimports.tilewise._trees.certificate.sweep import LANES, Tally, fastest_count
from cython.cimports.tilewise._trees.certificate.table import Lane, Table

from tilewise._util.parallel import check_wanted

MOST_POSITIONS: int = LANES
GUESSES_AT_ONCE = 512  # Between chances to stop.


class Sweep:
    """Positions are (candidates, legal guesses), the latter as bytes with a bit for each guess."""

    lanes: cython.pointer[Lane]
    tally: Tally
    blocks: list[object]

    def __init__(
        self,
        table: Table,
        positions: list[tuple[bytes, bytes]],
        bounds: list[int],
        turns: int,
        lowering: bool = False,
    ) -> None:
        """With `lowering`, each bound drops to the least floor, and so no guess is weak."""
        assert len(positions) <= LANES
        self.table, self.positions, self.turns, self.lowering = table, positions, turns, lowering
        self.blocks, self.count, self.stamp = [], fastest_count(), 0
        labels = max(table.label_counts)
        self.lanes = cython.cast(cython.pointer[Lane], self.take(LANES, cython.sizeof(Lane)))
        self.seen = cython.cast(
            cython.p_longlong, self.take(labels, cython.sizeof(cython.longlong))
        )
        self.weak = self.take(table.guess_count, LANES // 8)
        largest = max(len(candidates) // 2 for candidates, _ in positions)
        self.tally.planes = (min(labels, largest) + 1).bit_length()  # Room for any count.
        self.tally.start = self.take(self.tally.planes, LANES // 8)
        self.tally.reached = self.take(labels + 2, LANES // 8)
        self.tally.overflow = self.take(1, LANES // 8)
        for index, (candidates, legal) in enumerate(positions):
            self.lanes[index] = table.lane(candidates)
            self.lanes[index].legal, self.lanes[index].bound = legal, bounds[index]
            self.set_counter(index)
        self.gather()

        first: cython.int
        for first in range(0, table.guess_count, GUESSES_AT_ONCE):
            check_wanted()
            stop: cython.int = min(first + GUESSES_AT_ONCE, table.guess_count)
            with cython.nogil:
                self.run(first, stop)

    def bound(self, index: cython.int) -> int:
        return int(self.lanes[index].bound)

    def weak_guesses(self, index: cython.int) -> list[int]:
        """List the legal guesses that tell something, and whose floor is under the lane's bound."""
        guesses = []
        guess: cython.size_t
        for guess in range(self.table.guess_count if self.lanes[index].weak_count else 0):
            if _has(self.weak, guess * LANES + index):
                guesses.append(guess)
        return guesses

    def gather(self) -> cython.void:
        """Note the secrets and the guesses that any lane has, since a sweep can skip the rest."""
        total, tally = self.table.secret_count, cython.address(self.tally)
        legal = cython.cast(cython.p_uchar, self.take(self.table.guess_count, 1))
        holders = cython.cast(cython.p_uchar, self.take(total, LANES // 8))
        secrets = cython.cast(cython.p_int, self.take(total, cython.sizeof(cython.int)))
        for index in range(len(self.positions)):
            lane = self.lanes[index]
            for byte in range((self.table.guess_count + 7) // 8):
                legal[byte] |= lane.legal[byte]
            for member in range(lane.count):
                secrets[lane.ids[member]] = True
                _put(holders, lane.ids[member] * LANES + index, True)
        for secret in range(total):
            if secrets[secret]:
                kept = tally.secret_count
                memmove(holders + kept * LANES // 8, holders + secret * LANES // 8, LANES // 8)
                secrets[kept], tally.secret_count = secret, kept + 1
        self.legal, tally.holders, tally.secrets = legal, holders, secrets

    def run(self, first: cython.int, stop: cython.int) -> cython.void:
        overflow = cython.cast(cython.p_uchar, self.tally.overflow)
        for guess in range(first, stop):
            if _has(self.legal, guess):
                labels = self.table.label_counts.data.as_ints[guess]
                self.count(self.tally, self.table.row(guess), labels)
                index: cython.int = 0
                while index < LANES:
                    if _has(overflow, index) and _has(self.lanes[index].legal, guess):
                        self.examine(index, guess)
                    index += 1 if overflow[index // 8] else 8

    def examine(self, index: cython.int, guess: cython.size_t) -> cython.void:
        lane, row = self.lanes + index, self.table.row(guess)
        self.stamp += 1
        floor = self.table.add_up(lane, guess, self.turns, self.seen, self.stamp)
        if floor == lane.bound:
            return
        member: cython.int = 1
        while member < lane.count and row[lane.ids[member]] == row[lane.ids[0]]:
            member += 1
        if member == lane.count and row[lane.ids[0]]:
            return  # One group and no win: the guess tells nothing.
        if self.lowering:
            lane.bound = floor
            self.set_counter(index)
        else:
            lane.weak_count += 1
            _put(self.weak, guess * LANES + index, True)

    def set_counter(self, index: cython.int) -> cython.void:
        """Let the lane count as far as it can while the floor is sure to reach its bound.

        From three guesses each, every count saves one: at best the first two for the heaviest
        candidate, and the others for the next heaviest in turn.
        """
        lane, weights = self.lanes + index, self.table.weights.data.as_longlongs
        floor: cython.longlong = 3 * lane.weight
        safe: cython.int = 0
        while safe <= lane.count:
            floor -= weights[lane.ids[safe - 1 if safe else 0]]
            if floor < lane.bound:
                break
            safe += 1
        if self.turns < 3:  # With fewer groups than candidates, one of these needs a third guess.
            safe = max(safe, lane.count - 1)
        start: cython.int = max(0, (1 << self.tally.planes) - 1 - safe)
        for plane in range(self.tally.planes):
            _put(self.tally.start, plane * LANES + index, start >> plane & 1)

    def take(self, count: cython.size_t, size: cython.size_t) -> cython.p_void:
        """Return zeroed memory that starts on a cache line, and lives as long as the sweep."""
        block: array = clone(array("B"), count * size + 64, True)
        self.blocks.append(block)
        address = cython.cast(cython.size_t, block.data.as_voidptr)
        return cython.cast(cython.p_void, (address + 63) // 64 * 64)


def _has(bits: cython.p_void, index: cython.size_t) -> cython.bint:
    return cython.cast(cython.p_uchar, bits)[index // 8] >> index % 8 & 1


def _put(bits: cython.p_void, index: cython.size_t, value: cython.bint) -> cython.void:
    byte = cython.cast(cython.p_uchar, bits) + index // 8
    byte[0] = byte[0] & ~(1 << index % 8) | value << index % 8
