cimport cython

from tilewise._kernels.memory cimport Memory
from tilewise._kernels.vector cimport BYTE_VALUES, CENSUS_SETS, Census
from tilewise._search.workspace cimport Frame, Workspace

cdef enum:
    FEWEST_SETS = 96  # Fewer groups are surveyed faster one by one.

cdef struct Result:
    long long gain  # How far the group's bound rose above its floor.
    int first, hint  # Its first secret, and the guess of least bound.

cdef struct Opener:
    int guess
    long long bound, beta
    int counted  # How many of its groups have been surveyed.
    Result results[BYTE_VALUES]  # By group.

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
    cdef int entry_count, smallest
    cdef int* places  # By secret id, its place among the candidates.

    cdef void bound_all(self, Opener* openers, int count) noexcept nogil
    cdef void start(self, Opener* opener) noexcept nogil
    cdef void enter_groups(self, Opener* opener) noexcept nogil
    cdef void enter(self, Opener* opener, int index) noexcept nogil
    cdef void count_entries(self) noexcept nogil
    cdef void remember(self, Opener* opener) noexcept nogil

cdef object bound_openers(Workspace work, Frame* root, object guesses, object betas)
