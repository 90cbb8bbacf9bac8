cimport cython
from cpython.array cimport array
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from tilewise._kernels.clues cimport Constraint
from tilewise._kernels.memory cimport Memory
from tilewise._kernels.vector cimport Columns

@cython.final
cdef class Dictionary:
    cdef Memory memory
    cdef tuple arguments
    cdef object tiles_of
    cdef dict letter_codes, guess_ids
    cdef readonly int length, letter_count, guess_count, secret_count, code_count
    cdef readonly bint naive, uniform
    cdef int planes
    cdef uint16_t* guesses
    cdef uint16_t* secrets
    cdef Columns guess_columns
    cdef int* guess_of_secret
    cdef long long* weights

    cdef void spell(self, str word, uint16_t* letters)
    cdef void encode(self, object tiles, uint16_t* letters)
    cdef str marks_of(self, uint32_t code)
    cdef uint16_t* guess(self, int index) noexcept nogil
    cdef uint16_t* secret(self, int index) noexcept nogil
    cdef size_t columns_size(self, int count) noexcept nogil
    cdef void gather(self, uint16_t* words, int* ids, int count, Columns* columns) noexcept nogil
    cdef uint32_t* score_all(self, str guess, array ids, Memory memory) except NULL

cdef int padded(int count) noexcept nogil
cdef void restrict(Columns* words, Constraint constraint, uint8_t* legal) noexcept nogil
