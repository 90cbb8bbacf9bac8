from libc.stdint cimport uint8_t, uint16_t

# These follow the order of the marks, `Kind` and `MODES` in _rules.
cdef enum:
    GREY, YELLOW, GREEN

cdef enum:
    AT, AT_LEAST, NOT_AT, AT_MOST

cdef enum:
    NORMAL, HARD, STRICT, CONSISTENT

cdef struct Constraint:
    uint16_t kind
    uint16_t letter
    int number

cdef void score_word(
    uint16_t* guess, uint16_t* secret, int length, bint naive, int* tally, uint8_t* marks
) noexcept nogil

cdef int list_constraints(
    uint16_t* guess, uint8_t* marks, int length, int mode, bint naive, int* tally,
    Constraint* found,
) noexcept nogil
