cimport cython
from libc.stdint cimport uint8_t

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.layout cimport Layout
from tilewise._kernels.splitter cimport Splitter

cdef enum:
    PROBES = 32
    SAMPLE = 128  # Of a larger group, only the likeliest are compared.

cdef struct Traits:
    double weight, size, likeness, doubt

# These follow the fields of `Term` in estimate.py.
cdef struct Term:
    double coefficient, sure, base, by_log_size, by_smallness, by_likeness, by_doubt

@cython.final
cdef class Appraiser:
    cdef Dictionary dictionary
    cdef Layout layout
    cdef Splitter inner
    cdef int* ids
    cdef uint8_t* profiles
    cdef int* members

    cdef Traits study(self, int* group, int count) noexcept nogil
    cdef double likeness(self, int* group, int count) noexcept nogil
    cdef double doubt(self, Splitter inner, int count) noexcept nogil
