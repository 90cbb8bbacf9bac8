from libc.stdint cimport uint8_t

from tilewise._search.workspace cimport Frame, Workspace

cdef enum:
    # Comparing every pair of candidates, 64 guesses at once, beats counting up to about here.
    MOST_COMPARED = 160
    TRIMMED_FROM = 12  # With so many candidates, a pool is worth trimming before it is tabulated.

cdef void inherit(Workspace work, Frame* frame) noexcept nogil
cdef bint trim(Workspace work, Frame* frame) noexcept nogil
cdef uint8_t* legal_of_all(Workspace work, Frame* frame) noexcept nogil
cdef void adopt(Workspace work, Frame* frame, int count) noexcept nogil
cdef void compact(Workspace work, Frame* frame) noexcept nogil
cdef void tabulate(Workspace work, Frame* frame) noexcept nogil
