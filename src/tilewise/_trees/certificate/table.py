# cython: language_level=3
"""The marks of every guess against every secret, and the groups and floors that follow.

Words are numbered, the secrets heaviest first. Candidates are the bytes of their ascending 16-bit
numbers.
"""

import cython
from cython.cimports.cpython.array import array, clone
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.tilewise._trees.certificate.table import Lane

NEVER = 1 << 60  # More than any strategy costs, so a bound this high says that there is none.

_INTS = cython.declare(array, array("i"))


class Table:
    """For each guess and secret, a label. Equal marks have equal labels, and a win has 0."""

    def __init__(self, guesses: array, secrets: array, weights: array, naive: bool) -> None:
        """Tiles are numbers. Guesses come word by word, and secrets place by place."""
        self.guesses, self.secrets, self.weights, self.naive = guesses, secrets, weights, naive
        self.secret_count, self.length = len(weights), len(secrets) // len(weights)
        self.guess_count = len(guesses) // self.length
        self.labels = clone(array("H"), self.guess_count * len(weights), False)
        self.label_counts = clone(_INTS, self.guess_count, True)

    def fill(self, first: cython.int, stop: cython.int) -> None:
        """Work out the labels of these guesses. Every guess needs this before any other use."""
        scratch: array = clone(_INTS, 2 * self.secret_count + int(3**self.length), True)
        codes: cython.p_int = scratch.data.as_ints
        label_of: cython.p_int = codes + 2 * self.secret_count
        with cython.nogil:
            for guess in range(first, min(stop, self.guess_count)):
                self.score(guess, 0, self.secret_count, codes)
                row = self.row(guess)
                labels: cython.int = 1
                for secret in range(self.secret_count):
                    if codes[secret] and not label_of[codes[secret]]:
                        label_of[codes[secret]] = labels
                        labels += 1
                    row[secret] = label_of[codes[secret]]
                for secret in range(self.secret_count):
                    label_of[codes[secret]] = 0
                self.label_counts.data.as_ints[guess] = labels

    def marks(self, guess: cython.int, candidates: bytes) -> str:
        """Return the marks that the guess gets from the first candidate."""
        scratch: array = clone(_INTS, 2, True)
        self.score(guess, self.lane(candidates).ids[0], 1, scratch.data.as_ints)
        code, marks = scratch.data.as_ints[0], ""
        for _ in range(self.length):
            code, marks = code // 3, "Gy."[code % 3] + marks
        return marks

    def groups(self, candidates: bytes, guess: cython.int, least: cython.int) -> list[bytes]:
        """Split the candidates by their marks. Leave out a win, and groups smaller than `least`."""
        lane, row = self.lane(candidates), self.row(guess)
        labels: cython.int = self.label_counts.data.as_ints[guess]
        scratch: array = clone(_INTS, 2 * labels + lane.count, True)
        sizes: cython.p_int = scratch.data.as_ints
        ends: cython.p_int = sizes + labels
        grouped = cython.cast(cython.p_ushort, ends + labels)
        for index in range(lane.count):
            sizes[row[lane.ids[index]]] += 1
        for label in range(1, labels):
            ends[label] = ends[label - 1] + sizes[label - 1]
        for index in range(lane.count):
            grouped[ends[row[lane.ids[index]]]] = lane.ids[index]
            ends[row[lane.ids[index]]] += 1
        groups = []
        for label in range(1, labels):
            if sizes[label] >= least:
                first = cython.cast(cython.p_char, grouped + ends[label] - sizes[label])
                groups.append(PyBytes_FromStringAndSize(first, 2 * sizes[label]))
        return groups

    def floor(self, candidates: bytes, turns: cython.int) -> int:
        """Return a position's floor: one guess for the heaviest candidate, and two for the rest."""
        lane = self.lane(candidates)
        if turns < min(lane.count, 2):
            return NEVER
        return int(2 * lane.weight - self.weights.data.as_longlongs[lane.ids[0]])

    def floor_with(self, candidates: bytes, guess: cython.int, turns: cython.int) -> int:
        """Return a guess's floor: the position's weight, plus the floors of the guess's groups."""
        lane = self.lane(candidates)
        lane.bound = NEVER
        seen: array = clone(self.weights, self.label_counts.data.as_ints[guess], True)
        return int(self.add_up(cython.address(lane), guess, turns, seen.data.as_longlongs, 1))

    def most_groups(self, candidates: bytes, legal: bytes) -> int:
        """Return the most groups, a win included, that a legal guess makes of the candidates."""
        lane = self.lane(candidates)
        lane.legal = legal
        scratch: array = clone(_INTS, self.secret_count + 1, True)
        seen: cython.p_int = scratch.data.as_ints
        most: cython.int = 0
        for guess in range(self.guess_count):
            if lane.legal[guess // 8] >> guess % 8 & 1:
                row = self.row(guess)
                groups: cython.int = 0
                for index in range(lane.count):
                    groups += seen[row[lane.ids[index]]] != guess + 1
                    seen[row[lane.ids[index]]] = guess + 1
                most = max(most, groups)
        return most

    def add_up(
        self,
        lane: cython.pointer[Lane],
        guess: cython.int,
        turns: cython.int,
        seen: cython.p_longlong,
        stamp: cython.longlong,
    ) -> cython.longlong:
        """Return a guess's floor, or the lane's bound if that is less. `stamp` is new to `seen`."""
        row, weights = self.row(guess), self.weights.data.as_longlongs
        total: cython.longlong = 2 * lane.weight
        for index in range(lane.count):
            label, weight = row[lane.ids[index]], weights[lane.ids[index]]
            needed: cython.int = 1 if label == 0 else 2 + (seen[label] == stamp)
            seen[label] = stamp
            # Only a win lowers the total, and no later candidate is heavier than this one.
            if needed > turns or total - weight >= lane.bound:
                total = lane.bound
                break
            total += (needed - 2) * weight
        least: cython.longlong = min(total, lane.bound)
        return least

    def score(
        self, guess: cython.int, first: cython.int, count: cython.int, codes: cython.p_int
    ) -> cython.void:
        """Mark `count` secrets in base 3: green 0, yellow 1, grey 2. `codes` has twice the room."""
        played: cython.p_int = self.guesses.data.as_ints + guess * self.length
        spare: cython.p_int = codes + count
        for secret in range(count):
            codes[secret] = 0
        for place in range(self.length):
            # Count the secret's copies of this tile, less those that greens and earlier tiles take.
            tile: cython.int = played[place]
            for secret in range(count):
                spare[secret] = 0
            for other in range(self.length):
                held: cython.p_int = self.secrets.data.as_ints + other * self.secret_count + first
                rival: cython.int = played[other] == tile and not self.naive
                earlier: cython.int = other < place
                for secret in range(count):
                    here: cython.int = held[secret] == tile
                    spare[secret] += here - (rival & (earlier | here))
            held = self.secrets.data.as_ints + place * self.secret_count + first
            for secret in range(count):
                digit: cython.int = (held[secret] != tile) * (1 + (spare[secret] <= 0))
                codes[secret] = 3 * codes[secret] + digit

    def row(self, guess: cython.size_t) -> cython.p_ushort:
        row: cython.p_ushort = self.labels.data.as_ushorts + guess * self.secret_count
        return row

    def lane(self, candidates: bytes) -> Lane:
        ids = cython.cast(cython.p_ushort, cython.cast(cython.p_char, candidates))
        lane: Lane = Lane(ids, len(candidates) // 2, 0, 0, 0, cython.NULL)
        for index in range(lane.count):
            lane.weight += self.weights.data.as_longlongs[ids[index]]
        return lane
