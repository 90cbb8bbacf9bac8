cimport cython
from libc.stdint cimport uint8_t, uint32_t

from tilewise._kernels.clues cimport Constraint
from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.splitter cimport Splitter
from tilewise._kernels.vector cimport Columns

cdef enum:
    ROW_BYTES = 1 << 26  # The most that the cached rows of marks may take.
    PAIRS_PER_CHECK = 1 << 22  # Scored between two checks that the work is still wanted.
    OVERHEAD = 32  # The work of trying a guess, beyond one unit for each candidate.

@cython.final
cdef class Adversary:
    cdef readonly long long work
    cdef Dictionary dictionary
    cdef Splitter splitter
    cdef Columns columns
    cdef int mode, rows_used, row_capacity
    cdef int* tally
    cdef int* found
    cdef uint8_t* mask
    cdef bytes masked
    cdef uint8_t* row_store
    cdef uint8_t** rows
    cdef uint8_t** sifted
    cdef uint8_t* marks
    cdef Constraint* rules

    cdef uint32_t reply(self, int guess) noexcept nogil
    cdef bytes still_legal(self, bytes legal, int guess, int secret)
    cdef void mask_all_but(self, bytes legal)
    cdef int sift_guesses(self, int* ids, int count) noexcept nogil
