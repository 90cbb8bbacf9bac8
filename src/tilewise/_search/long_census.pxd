from libc.stdint cimport uint16_t

from tilewise._kernels.vector cimport Census
from tilewise._search.workspace cimport Workspace

cdef enum:
    LONGEST = 8  # Each tile takes two bits of a label.
    WORDS = 8  # Of a block.
    DIGITS = 16

ctypedef unsigned long long Block[WORDS]
ctypedef unsigned long long Number[DIGITS * WORDS]  # For each set, in binary: a block for each digit.

cdef struct Scratch:
    uint16_t* labels  # By secret.
    uint16_t* numbers  # By label, its group's number, or 0.
    uint16_t* used  # By number, its label.
    unsigned long long* groups  # By number, a block of the sets that have such a group.

cdef void take_long_census(
    Workspace work, Census* census, Scratch* scratch, int* ids, int count
) noexcept nogil
