# cython: language_level=3
"""How hard a guess's groups would be to finish, for the estimate in estimate.py."""

import cython
from cython.cimports.cpython.array import array
from cython.cimports.libc.math import exp, log
from cython.cimports.tilewise._advice.boards.appraiser import PROBES, SAMPLE, Term, Traits
from cython.cimports.tilewise._kernels.dictionary import Dictionary
from cython.cimports.tilewise._kernels.layout import Layout
from cython.cimports.tilewise._kernels.splitter import SIZE_BITS, Splitter
from cython.cimports.tilewise._kernels.vector import score_secrets

from tilewise._util.parallel import check_wanted

PROBE_COUNT = PROBES


class Appraiser:
    """One board's candidates, and PROBE_COUNT `probes`: secrets that may be played by and by."""

    def __init__(self, dictionary: Dictionary, ids: array, probes: list[int]) -> None:
        self.dictionary, self.ids = dictionary, ids.data.as_ints
        self.layout = Layout(dictionary, ids)
        self.inner = Splitter(dictionary, min(len(ids), SAMPLE))
        splitter: Splitter = self.layout.splitter
        self.members = splitter.memory.ints(SAMPLE)
        self.profiles = splitter.memory.uchars(len(ids) * PROBES)
        for probe in range(PROBES):
            splitter.split(dictionary.secret(probes[probe]))
            for index in range(splitter.count):
                # Marks of more than five tiles may clash in a byte, too rarely to matter.
                self.profiles[index * PROBES + probe] = splitter.codes[index] % 251

    def traits(self) -> tuple[float, float, float]:
        """Return the size, likeness and doubt of all the candidates as one group."""
        everything: array = array("i", range(self.layout.count))
        traits = self.study(everything.data.as_ints, self.layout.count)
        return traits.size, traits.likeness, traits.doubt

    def expect(self, guess: cython.int, terms: array) -> list[float]:
        """Return the chance that `guess` wins, then each term's mean factor afterwards."""
        check_wanted()
        term_count: cython.int = len(terms) * terms.itemsize // cython.sizeof(Term)
        model = cython.cast(cython.pointer[Term], terms.data.as_doubles)
        means: array = array("d", [0]) * (1 + term_count)
        sums: cython.p_double = means.data.as_doubles
        layout: Layout = self.layout
        with cython.nogil:
            layout.arrange(guess)
            start: cython.int = 0
            while start < layout.count:
                group, end = layout.order + start, layout.ends[start]
                traits = self.study(group, end - start)
                share = traits.weight / layout.splitter.weight
                won: cython.bint = self.dictionary.guess_of_secret[self.ids[group[0]]] == guess
                sums[0] += share * won
                for term in range(term_count):
                    sums[1 + term] += share * (1 if won else _factor(model[term], traits))
                start = end
        return list(means)

    def study(self, group: cython.p_int, count: cython.int) -> Traits:
        """Measure these candidates, given as indices into the board's."""
        traits = Traits(0, 1, 0, 0)
        squares: cython.double = 0
        for index in range(count):
            weight: cython.double = self.dictionary.weights[self.ids[group[index]]]
            traits.weight += weight
            squares += weight * weight
        if count > 1:
            traits.size = traits.weight * traits.weight / squares
            # The long tail of obscure words would cost most of the time, and hardly counts.
            count = min(count, SAMPLE, 2 + cython.cast(cython.int, 2 * traits.size))
            for index in range(count):
                self.members[index] = self.ids[group[index]]
            traits.likeness = self.likeness(group, count)
            traits.doubt = self.doubt(self.inner, count) if count > 2 else 0
        return traits

    def likeness(self, group: cython.p_int, count: cython.int) -> cython.double:
        """Return the chance that a probe gives two different members the same marks."""
        weights = self.dictionary.weights
        alike: cython.double = 0
        total: cython.double = 0
        for first in range(1, count):
            ours = self.profiles + group[first] * PROBES
            for second in range(first):
                theirs = self.profiles + group[second] * PROBES
                same: cython.uchar = 0
                for probe in range(PROBES):
                    same += ours[probe] == theirs[probe]
                weight: cython.double = weights[self.members[first]]
                weight *= weights[self.members[second]]
                alike += weight * same
                total += weight * PROBES
        return alike / total

    def doubt(self, inner: Splitter, count: cython.int) -> cython.double:
        """Return the chance that two guesses will not do, if the first is the best member."""
        inner.load(self.members, count)
        least = inner.weight
        for guess in range(count):
            letters = self.dictionary.secret(self.members[guess])
            score_secrets(
                letters, cython.address(inner.secrets), self.dictionary.naive, inner.codes
            )
            hidden: cython.longlong = 0
            for index in range(count):  # Likeliest first, so all but a group's first are hidden.
                hidden += inner.bins[inner.codes[index]] * (inner.tallies[index] >> SIZE_BITS)
                inner.bins[inner.codes[index]] = 1
            for index in range(count):
                inner.bins[inner.codes[index]] = 0
            least = min(least, hidden)
            if not least:
                break
        return cython.cast(cython.double, least) / cython.cast(cython.double, inner.weight)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _factor(term: Term, traits: Traits) -> cython.double:
    factor: cython.double = term.sure
    if traits.size > 1:
        size: cython.double = max(traits.size, 2)
        odds = term.base + term.by_log_size * log(size / 2) + term.by_smallness * 2 / size
        odds += term.by_likeness * traits.likeness + term.by_doubt * traits.doubt
        # Unequal weights can make a size between one and two.
        factor += (1 / (1 + exp(-odds)) - factor) * min(traits.size - 1, 1)
    return factor
