from libc.stdint cimport uint8_t

cdef enum:
    STRIDE = 16  # Pixels that are tested at once, which compilers turn into vector code.

cdef struct Run:
    int y, left, right

cdef struct Patch:
    int left, top, right, bottom, area

cdef struct Flood:
    uint8_t* level
    uint8_t* taken
    Run* runs  # Those of the patch so far.
    int width, height, count
    uint8_t low, high  # The levels that may join it.
