# cython: language_level=3
"""Rating guesses on several boards at once, one move ahead."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import INFINITY, rint
from cython.cimports.tilewise._kernels.boards import MISSES, TERMS, Moments, Totals
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.splitter import (
    AVERAGE,
    BLEND,
    ENTROPY,
    SIZE_BITS,
    SIZE_MASK,
    WORST,
    Splitter,
)
from cython.cimports.tilewise._kernels.vector import score_secrets

from tilewise._kernels.splitter import METRICS


class Survey:
    """Sums up what each of `guesses` (ascending ids) does to the boards added.

    The order `best` rates a guess by the misses expected, itself included. `model` estimates
    those of a position as a sum of TERMS products. Its row 0 holds each product's coefficient,
    and its row n the factors for a board with n candidates.
    """

    def __init__(
        self, dictionary: Dictionary, guesses: array, order: str, model: array, capacity: cython.int
    ) -> None:
        self.dictionary, self.guesses, self.guess_count = dictionary, guesses, len(guesses)
        self.metric = MISSES if order == "best" else METRICS.index(order)
        self.model, self.factors = model, model.data.as_doubles
        self.largest = len(model) // TERMS - 2  # The last row is only for interpolating.
        self.splitter = Splitter(dictionary, capacity)
        memory = self.splitter.memory
        self.chances = cython.cast(cython.p_double, memory.take(dictionary.guess_count, 8))
        self.moments = cython.cast(
            cython.pointer[Moments], memory.take(dictionary.code_count, cython.sizeof(Moments))
        )
        self.totals = cython.cast(
            cython.pointer[Totals], memory.take(self.guess_count, cython.sizeof(Totals))
        )
        for index in range(self.guess_count):
            for term in range(TERMS):
                self.totals[index].products[term] = self.factors[term]

    def add(self, ids: array, copies: cython.int) -> None:
        """Count `copies` boards that have these candidates."""
        secrets: cython.p_int = ids.data.as_ints
        self.splitter.load(secrets, len(ids))
        with cython.nogil:
            for index in range(self.splitter.count):
                weight: cython.double = self.dictionary.weights[secrets[index]]
                guess = self.dictionary.guess_of_secret[secrets[index]]
                self.chances[guess] = weight / self.splitter.weight
            if self.metric == MISSES:
                self.add_estimates(copies)
            else:
                self.add_splits(copies)
            for index in range(self.splitter.count):
                self.chances[self.dictionary.guess_of_secret[secrets[index]]] = 0

    def leaders(self, top: cython.int) -> list[tuple[float, bool, int]]:
        """Return the `top` best guesses as sorted (value, cannot win, id) triples."""
        found: list[tuple[float, bool, int]] = []
        bar: cython.double = INFINITY
        for index in range(self.guess_count):
            value = self.value(self.totals + index)
            possible: cython.bint = self.totals[index].win_chance > 0
            if value < bar or (value == bar and possible):
                found.append((value, not possible, self.guesses.data.as_ints[index]))
                if len(found) > 2 * top:
                    found = sorted(found)[:top]
                    bar = found[top - 1][0]
        return sorted(found)[:top]

    def add_splits(self, copies: cython.int) -> cython.void:
        for index in range(self.guess_count):
            guess, totals = self.guesses.data.as_ints[index], self.totals + index
            groups = self.splitter.split(self.dictionary.guess(guess))
            totals.win_chance += copies * self.chances[guess]
            if self.metric == ENTROPY:
                totals.entropy += copies * self.splitter.measure(groups, ENTROPY)
            else:
                left = self.splitter.measure(groups, AVERAGE)
                totals.average += copies * left / self.splitter.weight
                totals.worst += copies * self.splitter.measure(groups, WORST)

    def add_estimates(self, copies: cython.int) -> cython.void:
        """Boards are independent, so an expected product is the product of expected factors."""
        sums: cython.p_double = self.sums
        share: cython.double = 1.0 / self.splitter.weight
        for index in range(self.guess_count):
            guess, totals = self.guesses.data.as_ints[index], self.totals + index
            for term in range(TERMS):
                sums[term] = 0
            if self.dictionary.uniform:
                self.sum_equal(self.dictionary.guess(guess), sums)
            else:
                self.sum_weighted(self.dictionary.guess(guess), sums)
            chance = self.chances[guess]
            totals.win_chance += copies * chance
            for term in range(TERMS):
                # A win was summed as a group of one, but leaves no board and so no factor.
                sums[term] = sums[term] * share + chance * (1 - self.factors[TERMS + term])
            for _ in range(copies):
                for term in range(TERMS):
                    totals.products[term] *= sums[term]

    def sum_equal(self, guess: cython.p_ushort, sums: cython.p_double) -> cython.void:
        """Add each group's weight times its factors to `sums`."""
        for index in range(self.splitter.split(guess)):
            tally = self.splitter.groups[index]
            weight: cython.double = tally >> SIZE_BITS
            row = self.factors + min(tally & SIZE_MASK, self.largest) * TERMS
            for term in range(TERMS):
                sums[term] += weight * row[term]

    def sum_weighted(self, guess: cython.p_ushort, sums: cython.p_double) -> cython.void:
        """Do likewise, taking a group's size to be one over the chance that two draws agree."""
        count, codes, tallies = self.splitter.count, self.splitter.codes, self.splitter.tallies
        moments = self.moments
        score_secrets(guess, cython.address(self.splitter.secrets), self.dictionary.naive, codes)
        for index in range(count):
            weight: cython.double = tallies[index] >> SIZE_BITS
            moments[codes[index]].weight += weight
            moments[codes[index]].squares += weight * weight
        by_code: cython.bint = self.dictionary.code_count < count
        for index in range(min(count, self.dictionary.code_count)):
            group = moments + (index if by_code else codes[index])
            if group.weight == 0:
                continue
            size: cython.double = min(group.weight * group.weight / group.squares, self.largest)
            whole: cython.int = max(1, cython.cast(cython.int, size))
            row = self.factors + whole * TERMS
            for term in range(TERMS):
                step = row[TERMS + term] - row[term]
                sums[term] += group.weight * (row[term] + (size - whole) * step)
            group.weight = group.squares = 0

    def value(self, totals: cython.pointer[Totals]) -> cython.double:
        """Lower is better. Rounding hides the order in which the parts were summed."""
        value: cython.double = totals.worst
        if self.metric == MISSES:
            value = 1 - totals.win_chance
            for term in range(TERMS):
                value += totals.products[term]
        elif self.metric == ENTROPY:
            value = rint(totals.entropy / 100)  # Each board's part has been rounded already.
        elif self.metric == AVERAGE:
            value = totals.average
        elif self.metric == BLEND:
            value *= totals.average
        return rint(value * 1e9) / 1e9
