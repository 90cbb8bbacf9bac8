cimport cython
from libc.stdint cimport uint32_t

cdef extern from "search.h" nogil:
    void acquire(long* lock)
    void release(long* lock)

# How much has been learnt of a position.
cdef enum:
    FLOORED, SURVEYED, SOLVED

cdef enum:
    SHARDS = 64

cdef struct Knowledge:
    long long bound  # On the position's cost, from below; the cost itself once SOLVED.
    int state
    int hint  # Once SURVEYED, the guess with the least bound; once SOLVED, a best guess.

cdef struct Key:
    uint32_t* words
    int length
    unsigned long long hash

cdef struct Slot:
    uint32_t hash
    uint32_t place  # Of the record in its shard, in units of 8 bytes; 0 if the slot is empty.

cdef struct Record:
    Knowledge knowledge
    int length
    uint32_t words[1]

cdef struct Shard:
    long lock
    Slot* slots
    unsigned long long* records
    size_t slot_count, entries, used, room
    unsigned long long padding  # Fills a cache line, so that threads in different shards do not contend.

@cython.final
cdef class Cache:
    cdef Shard shards[SHARDS]
    cdef size_t most_slots, most_room

    cdef void recall(self, Key* key, Knowledge* knowledge) noexcept nogil
    cdef void store(self, Key* key, Knowledge* knowledge) noexcept nogil
    cdef bint make_room(self, Shard* shard, size_t size) noexcept nogil

cdef void seal(Key* key) noexcept nogil
