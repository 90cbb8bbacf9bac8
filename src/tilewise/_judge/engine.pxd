cimport cython
from libc.stdint cimport uint8_t, uint16_t

from tilewise._judge.candidates cimport Candidates
from tilewise._judge.listing cimport Listing
from tilewise._judge.words cimport SYMBOL_COUNT, Words
from tilewise._kernels.memory cimport Memory

cdef enum Outcome:
    UNKNOWN, MISSED, WON

cdef enum:
    SORT_COST = 16  # Sorting a word costs about as much as passing over this many sorted ones.

@cython.final
cdef class Engine:
    cdef Memory memory
    cdef readonly Words words
    cdef Candidates candidates
    cdef Listing all_listed, candidates_listed
    cdef readonly long long attempts_left
    cdef int secret
    cdef uint16_t* secret_letters
    cdef uint16_t* guess_letters
    cdef uint8_t* feedback
    cdef int tally[SYMBOL_COUNT]

    cdef int find_secret(self, uint8_t* word, Py_ssize_t size) except -1
    cdef void begin(self, int secret, long long attempts)
    cdef int play(self, uint8_t* word, Py_ssize_t size) except -1
    cdef Listing listing(self)
    cdef void _spell(self, int word, uint16_t* letters) noexcept nogil
