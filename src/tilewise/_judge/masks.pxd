from libc.stdint cimport uint8_t, uint32_t

cdef extern from "masks.h" nogil:
    ctypedef unsigned long long Mask

    Mask bit(int index)
    uint32_t load32(const uint8_t* at)
    Mask load64(const uint8_t* at)
    int count_flags(const Mask* masks, int count)
    void transpose(Mask* rows)
    int lowest_bit(Mask mask)
    void prefer_huge_pages(void* block, size_t size)
    void prefetch(const void* address)
