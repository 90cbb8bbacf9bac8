cimport cython
from cpython.array cimport array
from libc.stdint cimport uint8_t, uint16_t

from tilewise._kernels.clues cimport Constraint
from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.memory cimport Memory

cdef enum:
    REFUSED = 4  # As in `table`.

@cython.final
cdef class Arena:
    cdef Memory memory
    cdef Dictionary dictionary
    cdef int mode, limit, count
    cdef readonly array secrets, actions, boards, rewards, over, won
    cdef int* turns
    cdef int* tally
    cdef uint8_t* marks
    cdef Constraint* rules
    cdef int* rule_counts

    cdef void restart(self, Py_ssize_t game) noexcept nogil
    cdef void play(self, Py_ssize_t game) noexcept nogil
    cdef bint is_legal(self, Py_ssize_t game, int guess) noexcept nogil
    cdef Constraint* rules_of(self, Py_ssize_t game) noexcept nogil
    cdef int* row(self, Py_ssize_t game, int turn) noexcept nogil

cdef bint allows(Constraint rule, uint16_t* word, int length) noexcept nogil
