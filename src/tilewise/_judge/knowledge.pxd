cimport cython
from libc.stdint cimport uint8_t, uint16_t

from tilewise._judge.masks cimport Mask
from tilewise._judge.words cimport SYMBOL_COUNT, Words
from tilewise._kernels.clues cimport Constraint
from tilewise._kernels.memory cimport Memory

# What the last clue added. The masks are sets of symbols.
cdef struct News:
    Mask present, absent, counted
    Constraint* places  # AT before NOT_AT, since it rules out more.
    int place_count

@cython.final
cdef class Knowledge:
    cdef Memory memory
    cdef Words words
    cdef bint blank
    cdef News news
    cdef Mask* allowed
    cdef Mask present, absent, counted
    cdef int least[SYMBOL_COUNT]
    cdef int most[SYMBOL_COUNT]
    cdef int tally[SYMBOL_COUNT]
    cdef Constraint* found

    cdef void forget(self) noexcept nogil
    cdef bint learn(self, uint16_t* guess, uint8_t* marks) noexcept nogil
    cdef bint admits(self, uint8_t* row) noexcept nogil
    cdef void _learn_count(self, Constraint constraint) noexcept nogil
    cdef void _learn_place(self, Constraint constraint) noexcept nogil
    cdef bint _counts_fit(self, uint8_t* row) noexcept nogil
