cimport cython
from cpython.array cimport array
from libc.stdint cimport uint16_t

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.splitter cimport Splitter

cdef enum:
    TERMS = 4
    MISSES = -1  # A metric beside the splitter's.

cdef struct Moments:
    double weight, squares

cdef struct Totals:
    double average, worst, entropy, win_chance
    double products[TERMS]

@cython.final
cdef class Survey:
    cdef Dictionary dictionary
    cdef Splitter splitter
    cdef array guesses, model
    cdef int metric, guess_count, largest
    cdef double* factors
    cdef double* chances
    cdef Moments* moments
    cdef Totals* totals
    cdef double sums[TERMS]

    cdef void add_splits(self, int copies) noexcept nogil
    cdef void add_estimates(self, int copies) noexcept nogil
    cdef void sum_equal(self, uint16_t* guess, double* sums) noexcept nogil
    cdef void sum_weighted(self, uint16_t* guess, double* sums) noexcept nogil
    cdef double value(self, Totals* totals) noexcept nogil
