from libc.stdint cimport uint64_t

cdef extern from "bits.h" nogil:
    uint64_t count_bits(uint64_t bits)
    int lowest_bit(uint64_t bits)
