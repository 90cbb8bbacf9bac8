cdef class Memory:
    cdef void** blocks
    cdef list mappings
    cdef void* take(self, size_t count, size_t size) except NULL
