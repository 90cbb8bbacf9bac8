cdef class Memory:
    cdef void** blocks
    cdef list mappings
    cdef void* take(self, size_t count, size_t size) except NULL
    cdef unsigned char* scratch(self, size_t size) except NULL
    cdef void* allot(self, size_t size, bint zeroed) except NULL
    cdef unsigned char* uchars(self, size_t count) except NULL
    cdef unsigned short* ushorts(self, size_t count) except NULL
    cdef int* ints(self, size_t count) except NULL
    cdef unsigned int* uints(self, size_t count) except NULL
    cdef long long* longlongs(self, size_t count) except NULL
    cdef unsigned long long* ulonglongs(self, size_t count) except NULL
    cdef double* doubles(self, size_t count) except NULL
    cdef unsigned char** rows(self, size_t count) except NULL
