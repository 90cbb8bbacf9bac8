from libc.stdint cimport uint8_t

cdef struct Run:
    int y, left, right

cdef struct Patch:
    int left, top, right, bottom, area

cdef struct Flood:
    uint8_t* level
    uint8_t* taken
    Run* runs  # Those of the patch so far.
    int width, height, count, low, high
