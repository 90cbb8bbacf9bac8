cimport cython

from tilewise._kernels.memory cimport Memory
from tilewise._kernels.vector cimport BYTE_VALUES, CENSUS_SETS, Census
from tilewise._search.workspace cimport Frame, Workspace

cdef enum:
    SMALLEST = 8  # A smaller group is surveyed faster alone.
    FEWEST_SETS = 48  # And so are fewer groups than this.

cdef struct Opener:
    int guess
    long long bound, beta
    int counted  # How many of its groups have been surveyed.
    long long gains[BYTE_VALUES]  # By group: how far its bound rose above the floor,
    int hints[BYTE_VALUES]  # and the guess of least bound.

# One set of a round.
cdef struct Entry:
    Opener* opener
    int group, size

@cython.final
cdef class Counter:
    cdef Memory memory
    cdef Workspace work
    cdef Frame* root
    cdef Census census
    cdef Entry entries[CENSUS_SETS]
    cdef int entry_count
    cdef int* places  # By secret id, its place among the candidates.

    cdef void bound_all(self, Opener* openers, int count) noexcept nogil
    cdef void start(self, Opener* opener) noexcept nogil
    cdef void enter_groups(self, Opener* opener) noexcept nogil
    cdef void enter(self, Opener* opener, int index) noexcept nogil
    cdef void count_entries(self) noexcept nogil
    cdef void remember(self, Opener* opener) noexcept nogil

cdef object bound_openers(Workspace work, Frame* root, object guesses, object betas)
