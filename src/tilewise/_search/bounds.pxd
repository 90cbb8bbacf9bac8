from libc.stdint cimport uint8_t, uint16_t

from tilewise._search.workspace cimport Choice, Frame, Group, Workspace

cdef enum:
    SAMPLE = 24
    SCREENED_CANDIDATES = 128  # A screened beam lists only so many candidates as such.
    TICK_COST = 140  # As against comparing a pair of candidates, counted both ways round.
    FEW_TO_SORT = 80  # So few are sorted faster by insertion.

# How to turn a guess's collisions into its bound.
cdef struct Scale:
    long long base  # The bound of a guess that has no collision and cannot win.
    long long unit  # The cost of one unit of loss.
    uint16_t* prices  # Each candidate's loss if it collides; null if that is 1 for all.

cdef void set_floor(Workspace work, Group* group, int left) noexcept nogil
cdef void survey(Workspace work, Frame* frame, long long beta) noexcept nogil
cdef int least_collisions(
    Workspace work, Frame* frame, int* ids, int count, int cap
) noexcept nogil
cdef int list_choices(Workspace work, Frame* frame, long long beta, long long extra) noexcept nogil
cdef int list_among(Workspace work, Frame* frame, uint8_t* listed, long long beta) noexcept nogil
cdef void sort_choices(Choice* choices, int count) noexcept nogil
