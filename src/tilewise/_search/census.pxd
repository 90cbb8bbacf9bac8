from libc.stdint cimport uint8_t, uint32_t

from tilewise._kernels.vector cimport Census
from tilewise._search.cache cimport Key
from tilewise._search.long_census cimport Scratch
from tilewise._search.workspace cimport Frame, Group, Pool, Workspace

cdef enum:
    MOST_RULES = 256  # Different ones in a pass.

# A group to survey. Its key holds its candidates and its rules: see `groups.descend`.
cdef struct Entry:
    Key key
    unsigned long long traits  # What all its candidates have in common: see `rolls`.
    int score, hint  # The best score, or 0 if it was not surveyed; and a guess with that score.
    uint8_t* listed  # Unless null, gets a bit by id for each guess that scores over the `bar`.
    int bar

cdef struct Counter:
    Census census
    Scratch scratch
    int tiles  # Each letter has twice so many facts.
    Group secrets  # The candidates of any entry of the pass.
    int* places  # By secret id, its place among those.
    Pool guesses
    uint32_t rules[MOST_RULES]

cdef void equip(Workspace work, Counter* counter)
cdef void survey_together(
    Workspace work, Counter* counter, Frame* frame, Entry** entries, int count
) noexcept nogil
