cimport cython
from cpython.array cimport array

from tilewise._kernels.dictionary cimport Dictionary

cdef extern from "search.h":
    const long long IMPOSSIBLE

@cython.final
cdef class Problem:
    cdef readonly Dictionary dictionary
    cdef readonly array secrets
    cdef array guesses
    cdef int mode, left, width, screened
    cdef long long surcharge, toll
    cdef public bint stopped

    cdef long long turn_cost(self, long long weight, int count, int left) noexcept nogil
