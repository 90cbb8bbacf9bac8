cimport cython
from libc.stdint cimport uint8_t, uint32_t

from tilewise._kernels.memory cimport Memory

cdef enum:
    SYMBOL_COUNT = 64
    FOREIGN = 64  # The rank of any other byte.
    PADDING = 16  # This many bytes may be read from the start of any row, or past its end.
    MAX_WORDS = 1_000_000_000
    MAX_PENDING = 1 << 21
    SPARE_SLOTS = 1 << 19  # Small tables can afford to grow faster.
    BATCH = 32

cdef str quote(uint8_t* text, Py_ssize_t size)
cdef void* resized(void* block, size_t size) except NULL

@cython.final
cdef class Words:
    cdef Memory memory
    cdef readonly int length
    cdef int count, pending, capacity
    cdef uint8_t* rows
    cdef uint8_t ranks[256]
    cdef uint8_t symbols[SYMBOL_COUNT]
    cdef unsigned long long* keys
    cdef uint32_t* slots
    cdef uint32_t slot_count, id_mask

    cdef bint is_spelled(self, uint8_t* word) noexcept nogil
    cdef void check(self, uint8_t* word, Py_ssize_t size)
    cdef void append(self, uint8_t* word)
    cdef void settle(self)
    cdef int find(self, uint8_t* word)
    cdef void _grow_table(self, int needed)
    cdef void _enter(self, int stop) noexcept nogil
    cdef unsigned long long _hash(self, uint8_t* row) noexcept nogil
    cdef uint32_t _home(self, unsigned long long code) noexcept nogil
    cdef uint32_t* _probe(self, uint8_t* row, unsigned long long code) noexcept nogil

cdef inline bytes as_bytes(uint8_t* text, Py_ssize_t size):
    return text[:size]

cdef inline uint8_t* row_of(Words words, size_t word) noexcept nogil:
    return words.rows + word * words.length
