cimport cython
from libc.stdint cimport uint16_t, uint32_t

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.memory cimport Memory
from tilewise._kernels.vector cimport Columns

# These follow the order of `METRICS`.
cdef enum:
    BLEND, AVERAGE, WORST, ENTROPY

# A tally is a group's weight and size in one number, so that one addition counts both.
cdef enum:
    SIZE_BITS = 23
    SIZE_MASK = (1 << 23) - 1

cdef enum:
    KEPT_TERMS = 1 << 15

cdef struct Leader:
    double value
    bint impossible
    int guess

@cython.final
cdef class Splitter:
    cdef Memory memory
    cdef Dictionary dictionary
    cdef Columns secrets
    cdef int capacity, count
    cdef long long weight
    cdef long long* tallies
    cdef uint32_t* codes
    cdef long long* bins
    cdef long long* groups
    cdef double* terms  # Weight times its logarithm, by weight; 0 until needed.

    cdef void load(self, int* ids, int count) noexcept nogil
    cdef int split(self, uint16_t* guess) noexcept nogil
    cdef double measure(self, int group_count, int metric) noexcept nogil
