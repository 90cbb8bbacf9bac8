cimport cython

from tilewise._judge.masks cimport Mask
from tilewise._judge.words cimport Words

cdef enum:
    SHORT_RUN = 12  # Insertion sort is faster up to here.

@cython.final
cdef class Listing:
    cdef Words words
    cdef int* ids
    cdef int count, seen

    cdef void clear(self) noexcept nogil
    cdef void select(self, Listing source, Mask* alive, int count)
    cdef void extend(self, Mask* alive, int count)
    cdef void _sort(self, int* ids, int count, int place, int* scratch) noexcept nogil
    cdef int _shared_prefix(self, int* ids, int count, int place) noexcept nogil
    cdef void _insertion_sort(self, int* ids, int count, int place) noexcept nogil
    cdef void _merge(self, int* fresh, int count) noexcept nogil
    cdef bint _precedes(self, int first, int second, int place) noexcept nogil
