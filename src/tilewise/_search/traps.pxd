from libc.stdint cimport uint32_t

from tilewise._search.workspace cimport Choice, Frame, Workspace

cdef enum:
    MOST_MEMBERS = 32  # A set of them has a bit for each.
    MOST_PEELS = 1024
    MOST_STEPS = 1 << 22  # In looking for one cover. After so many, one is taken to exist.

ctypedef uint32_t Peels[MOST_PEELS]
ctypedef unsigned char Verdicts[MOST_PEELS]
ctypedef int ByMember[MOST_MEMBERS]

cdef struct Trap:
    int size, place  # How many members it has, or 0 if there is no trap; and where they differ.
    int members[MOST_MEMBERS]
    uint32_t shared[3]  # The members whose own letter the rest of the word has 0, 1 or more times.
    uint32_t peels[MOST_PEELS]  # Those of legal guesses, but none that is part of another.
    int peel_count, steps

cdef bint set_trap(
    Workspace work, Frame* frame, Trap* trap, int* family, int size
) noexcept nogil
cdef int left_in_trap(Workspace work, Trap* trap, int guess) noexcept nogil
cdef int keep_escaping(
    Workspace work, Frame* frame, Trap* trap, Choice* choices, int count
) noexcept nogil
