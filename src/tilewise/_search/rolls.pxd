from libc.stdint cimport uint8_t, uint32_t

from tilewise._search.cache cimport Key
from tilewise._search.census cimport Counter, Entry
from tilewise._search.workspace cimport Choice, Frame, Workspace

cdef enum:
    MOST_PAIRS = 1 << 29  # Of guesses and candidates. A longer pass could not be stopped in time.
    MEAN_KEY = 64  # A roll has room for so many words an entry.
    MOST_CANVASSED = 1 << 15
    MOST_FORESEEN = 1 << 11
    TRAITS = 64
    FEWEST_ALIKE = 200  # Fewer entries do not get a pass to themselves for sharing a trait.
    PASS_COST = 1200  # In cycles a guess.

ctypedef int ByTrait[TRAITS]

cdef struct Roll:
    Entry* entries
    Entry** order
    Entry** slots  # By hash, twice as many as there is room for entries.
    uint32_t* words  # Of the keys.
    int count, room, word_count

# A guess that waits for the survey of one of its groups.
cdef struct Credit:
    Choice* choice
    Entry* entry
    long long bound  # The group's, as already counted.

# One thread's memory for censuses.
cdef struct Office:
    bint applies
    Counter counter
    unsigned long long* traits  # By secret id.
    ByTrait lacking  # How many of the position's candidates lack each trait.

    # For `canvass`.
    Roll canvassed
    Credit* credits
    int credit_count
    int* counted  # For each guess, how many of its groups have been dealt with.
    # The sums of the scores so far, by rule of thumb and in fact, for each order of size.
    double expected[32]
    double found[32]

    # For `foresight`.
    Roll foreseen
    uint8_t* lists

cdef Office* office_for(Workspace work, Frame* frame) noexcept nogil
cdef bint is_full(Workspace work, Roll* roll, Frame* frame) noexcept nogil
cdef Entry** slot_of(Roll* roll, Key* key) noexcept nogil
cdef Entry* enrol(Office* office, Roll* roll, Key* key) noexcept nogil
cdef void survey_roll(Workspace work, Office* office, Roll* roll, Frame* frame) noexcept nogil
cdef void clear(Roll* roll) noexcept nogil
