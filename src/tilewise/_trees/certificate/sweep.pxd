cimport cython
from libc.stdint cimport uint16_t

from tilewise._trees.certificate.table cimport Lane, Table

cdef extern from "tally.h" nogil:
    enum:
        LANES

    # On this side, a set of lanes is just LANES bits.
    ctypedef struct Tally:
        int secret_count, planes
        int* secrets
        void* holders
        void* start
        void* reached
        void* overflow

    ctypedef void (*Count)(Tally tally, const uint16_t* row, int labels) noexcept nogil
    Count fastest_count()

@cython.final
cdef class Sweep:
    cdef Table table
    cdef list positions, blocks
    cdef int turns
    cdef bint lowering
    cdef Lane* lanes
    cdef Tally tally
    cdef Count count
    cdef unsigned char* legal  # The guesses that are legal in any lane.
    cdef long long* seen
    cdef long long stamp
    cdef void* weak  # For each guess, the lanes in which it is weak.

    cdef void gather(self) except *
    cdef void run(self, int first, int stop) noexcept nogil
    cdef void examine(self, int index, size_t guess) noexcept nogil
    cdef void set_counter(self, int index) noexcept nogil
    cdef void* take(self, size_t count, size_t size) except NULL

cdef bint _has(void* bits, size_t index) noexcept nogil
cdef void _put(void* bits, size_t index, bint value) noexcept nogil
