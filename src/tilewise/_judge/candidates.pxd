cimport cython
from libc.stdint cimport uint8_t, uint16_t

from tilewise._judge.masks cimport Mask
from tilewise._judge.index cimport Index
from tilewise._judge.knowledge cimport Knowledge
from tilewise._judge.words cimport Words

@cython.final
cdef class Candidates:
    cdef Words words
    cdef Knowledge knowledge
    cdef Index index
    cdef Mask* alive
    cdef int* sizes
    cdef int count, seen

    cdef void reset(self) noexcept nogil
    cdef void catch_up(self)
    cdef void narrow(self, uint16_t* guess, uint8_t* marks)
    cdef void _make_room(self)
    cdef int _check_each(self, int first_group, int stop_group) noexcept nogil
