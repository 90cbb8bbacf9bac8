cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t

from tilewise._kernels.dictionary cimport Dictionary
from tilewise._kernels.memory cimport Memory
from tilewise._kernels.vector cimport Columns, Survivor
from tilewise._search.cache cimport Cache, Key, Knowledge
from tilewise._search.problem cimport Problem

# Candidates that give a guess the same marks. Ids ascend, so the heaviest word is first.
cdef struct Group:
    int* ids
    int count
    uint32_t code
    long long weight
    Knowledge known

# The guesses to consider. A frame borrows its parent's until it has reason to build its own.
cdef struct Pool:
    int* ids
    Columns columns
    uint8_t* legal  # 255 or 0 for each guess, and 0 for the padding.
    int legal_count, room
    uint8_t** rows  # By secret id, each guess's marks; null until tabulated.
    unsigned long long lineage  # Names the positions at which guesses were dropped.

cdef struct Choice:
    long long bound
    int guess
    bint cannot_win

# What a guess can reveal in a position: see `dominance`.
cdef struct Probe:
    unsigned long long tiles, presence
    int guess
    bint dominated

# One position on the path from the root.
cdef struct Frame:
    Frame* above
    Frame* below
    Group* group
    int left
    uint32_t* rules  # The constraints met since the root, packed and sorted.
    int rule_count, rule_room
    Key key
    Pool pool
    bint inherited, trimmed, pruned  # How far the pool has been made ready.
    Pool own
    uint8_t* table
    Columns secrets
    Choice* choices
    uint16_t* guess  # The guess being tried, and the groups that it leaves, largest first.
    Group* groups
    int group_count
    int* grouped

@cython.final
cdef class Workspace:
    cdef Memory memory
    cdef Problem problem
    cdef Dictionary dictionary
    cdef Cache cache
    cdef int capacity
    cdef size_t table_size
    cdef int layers  # The bytes that a table has for each pair of a guess and a secret.
    cdef bint eager
    cdef bint any_will_do  # Keep the first strategy found, so that only IMPOSSIBLE is proved.
    cdef long long nodes, budget
    cdef object failure  # What was raised during the search, for the searcher to raise again.
    cdef unsigned int asked
    cdef double checked_at
    cdef Frame* base
    cdef Frame* root
    cdef void* office  # The memory for censuses, in `rolls`, once it is needed.

    # Scratch space, whose contents never outlive a step.
    cdef Frame* spare
    cdef uint32_t* codes
    cdef int* bins
    cdef int* tally
    cdef uint8_t** rows
    cdef uint16_t* prices
    cdef Survivor* survivors
    cdef Probe* probes
    cdef int* slots
    cdef uint8_t* sieve  # Eight bits for each slot, set by the hashes of what belongs there.
    cdef uint8_t* flags
    cdef uint8_t* legal

    # For `rivals`: null where they would not pay or not be sound, and filled when first needed.
    cdef uint8_t* rivals
    cdef bint has_rivals

    # For `screening`.
    cdef Columns tiles
    cdef float* shares
    cdef uint8_t* worth

    cdef Frame* new_base(self, int guesses) except NULL
    cdef void make_room(self, Pool* pool, int guesses)
    cdef Frame* new_frame(self, Frame* above) except NULL
    cdef Frame* below(self, Frame* frame) noexcept nogil
    cdef bint pays(self, double size, double least) noexcept nogil
    cdef bint halted(self) noexcept nogil
    cdef void check_wanted(self) noexcept nogil
