cimport cython
from cpython.array cimport array

# A position, with the bound that its guesses are held to.
cdef struct Lane:
    unsigned short* ids
    int count, weak_count
    long long weight, bound
    unsigned char* legal

@cython.final
cdef class Table:
    cdef array guesses, secrets, weights, labels, label_counts
    cdef int length, guess_count, secret_count
    cdef bint naive

    cdef void score(self, int guess, int first, int count, int* codes) noexcept nogil
    cdef unsigned short* row(self, size_t guess) noexcept nogil
    cdef Lane lane(self, bytes candidates)
    cdef long long add_up(
        self, Lane* lane, int guess, int turns, long long* seen, long long stamp
    ) noexcept nogil
