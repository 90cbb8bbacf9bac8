cimport cython
from cpython.array cimport array

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.layout cimport Layout
from tilewise._kernels.memory cimport Memory

cdef enum:
    KEPT_GROUPS = 3  # How many of each guess's largest groups are kept as sets of bits.
    KEPT_SECRETS = 8192  # The most candidates for which they are.

cdef struct Single:
    int guess
    bint possible
    double entropy

# The groups of a pair so far. Every candidate not yet in one counts as alone.
cdef struct Partial:
    long long left, worst
    double terms

@cython.final
cdef class Pool:
    cdef Memory memory
    cdef Dictionary dictionary
    cdef array ids
    cdef int count, metric, width
    cdef double weight
    cdef Partial all_alone
    cdef Single* singles
    cdef unsigned long long* sets
    cdef double* size_terms

    cdef unsigned long long* members(self, int place, int group) noexcept nogil
    cdef double term(self, long long weight) noexcept nogil
    cdef double value(self, Partial* partial) noexcept nogil
    cdef bint ruled_out(self, int place, int other, double most, long long* work) noexcept nogil
    cdef double measure(self, Layout layout, int guess, double most, long long* work) noexcept nogil
