cimport cython
from cpython.array cimport array

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.splitter cimport Splitter

cdef enum:
    RUN = 128  # The fewest candidates scored in one go.

@cython.final
cdef class Layout:
    cdef Dictionary dictionary
    cdef Splitter splitter
    cdef array ids
    cdef int count
    cdef int* order
    cdef int* ends
    cdef int* starts

    cdef int arrange(self, int guess) noexcept nogil
    cdef void reserve_runs(self, int group_count) noexcept nogil
    cdef void count_members(self) noexcept nogil
    cdef void place_members(self) noexcept nogil
    cdef void clear_bins(self) noexcept nogil
    cdef void reload(self) noexcept nogil
    cdef int score(self, int guess, int start, int end) noexcept nogil
