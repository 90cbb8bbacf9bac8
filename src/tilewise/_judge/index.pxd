cimport cython

from tilewise._judge.masks cimport Mask
from tilewise._judge.knowledge cimport News
from tilewise._judge.words cimport Words
from tilewise._kernels.clues cimport Constraint
from tilewise._kernels.memory cimport Memory

cdef enum:
    GROUP = 64  # Words to a mask.
    SHELF_GROUPS = 256
    SHELF = GROUP * SHELF_GROUPS
    FEW = 48  # Up to this many words of a shelf are checked faster one by one.
    ABREAST = 4
    ASCII_BITS = 7
    MAX_PLACES = 1024  # Later places are not indexed.
    ALLOWANCE = 16_000_000  # Bytes that the index may use however small the input.

ctypedef Mask* Plane  # A bitset over one shelf: SHELF_GROUPS masks.

# Planes end to end. The first `groups` masks of each are filled.
cdef struct Planes:
    Mask* masks
    int groups

cdef struct Shelf:
    Planes symbols  # For each symbol: the words that have it.
    Planes places  # For each bit of each place's ASCII code: the words that have it set.

@cython.final
cdef class Index:
    cdef Memory memory
    cdef Words words
    cdef Shelf* shelves
    cdef int shelf_count, place_count
    cdef long long spent

    cdef void make_room(self, int shelf_count)
    cdef int sieve(self, int shelf, News* news, Mask* alive) except -1
    cdef bint _afford(self, Planes* planes, int count) except -1
    cdef void _fill_symbols(self, int shelf, int groups) noexcept nogil
    cdef void _fill_places(self, int shelf, int groups) noexcept nogil
    cdef void _keep_place(
        self, Planes* planes, Constraint constraint, Mask* alive
    ) noexcept nogil
