from tilewise._search.workspace cimport Choice, Frame, Workspace

cdef enum:
    SMALLEST = 10  # A smaller group is surveyed faster alone.
    FINISHED = 1 << 30  # As a count of groups: all that are worth it.

cdef bint canvass(
    Workspace work, Frame* frame, Choice* choices, int count, long long beta
) noexcept nogil
