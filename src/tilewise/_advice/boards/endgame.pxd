cimport cython

from tilewise._kernels.memory cimport Memory

ctypedef unsigned long long Slots

cdef enum:
    SLOTS = 64
    CACHE_BITS = 12

cdef struct Outlook:
    double misses, risk

cdef struct Move:
    Slots wins
    Slots alike[SLOTS]  # For each slot, those of its board that get the same marks.

cdef struct Entry:
    Slots position
    int spare
    Outlook outlook

@cython.final
cdef class Endgame:
    cdef Memory memory
    cdef int move_count
    cdef long long budget
    cdef double loss_price
    cdef Slots* boards  # For each slot, all those of its board.
    cdef double* weights
    cdef int* winners  # The move that wins each slot.
    cdef Move* moves
    cdef Entry* cache

    cdef double cost(self, Outlook outlook) noexcept nogil
    cdef double weigh(self, Slots slots) noexcept nogil
    cdef Outlook solve(self, Slots position, int spare) noexcept nogil
    cdef Outlook choose(self, Slots position, int spare) noexcept nogil
    cdef bint splits(self, Move* move, Slots position) noexcept nogil
    cdef Outlook play(self, Move* move, Slots position, int spare, double bar) noexcept nogil
    cdef void branch(
        self, Move* move, Slots pending, Slots outcome, double chance, int spare,
        double bar, Outlook* total,
    ) noexcept nogil
