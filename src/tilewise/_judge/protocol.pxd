cimport cython
from libc.stdint cimport uint8_t

from tilewise._judge.engine cimport Engine
from tilewise._judge.listing cimport Listing
from tilewise._kernels.memory cimport Memory

# What the next line may be.
cdef enum State:
    LENGTH, DICTIONARY, INSERTION, SECRET, ATTEMPTS, PLAY

cdef enum:
    LF = 10
    CR = 13
    MAX_LINE = 1_000_000
    OUTPUT_SIZE = 1 << 17  # Holds the longest word.

@cython.final
cdef class Output:
    cdef Memory memory
    cdef object write
    cdef uint8_t* buffer
    cdef int used

    cdef void flush(self)
    cdef void line(self, uint8_t* text, int size)
    cdef void verdict(self, bytes text)
    cdef void number(self, int value)
    cdef void words(self, Listing listing)

@cython.final
cdef class Protocol:
    cdef Memory memory
    cdef Output output
    cdef Engine engine
    cdef State state
    cdef long long line, opened
    cdef int secret
    cdef uint8_t* partial
    cdef int partial_size
    cdef bint after_cr

    cdef void _read(self, uint8_t* data, Py_ssize_t size)
    cdef Py_ssize_t _read_plain_words(self, uint8_t* data, Py_ssize_t size) except -1
    cdef void _hold(self, uint8_t* text, Py_ssize_t size)
    cdef void _take_line(self, uint8_t* text, Py_ssize_t size)
    cdef void _take_item(self, uint8_t* text, Py_ssize_t size)
    cdef void _obey(self, uint8_t* text, Py_ssize_t size)
    cdef void _answer(self, uint8_t* guess, Py_ssize_t size)
