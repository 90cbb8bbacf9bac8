from libc.stdint cimport uint16_t

from tilewise._search.workspace cimport Choice, Frame, Group, Workspace

# Tuned on the original lists. They change the time that a proof takes, never its cost.
cdef enum:
    PRUNES_FROM = 100  # With this many candidates a position's pool is always worth pruning,
    FEW_CHOICES = 40  # and with fewer, if more than this many guesses are left to try.
    MANY_CHOICES = 300  # The same, where pruning seldom pays.
    CANVASSED_FROM = 64  # Candidates, as are the rest.
    FAMILY_FIRST_FROM = 12
    SMALLEST_FIRST_FROM = 400
    BEAM_PRUNES_FROM = 30
    HINTS_BELOW = 12  # A beam trusts the guess of least bound only on so few candidates.

cdef void improve(
    Workspace work, Frame* frame, Group* group, int state, long long beta
) noexcept nogil
cdef long long try_guess(Workspace work, Frame* frame, uint16_t* guess, long long beta) noexcept nogil
cdef Choice choose(Workspace work, Frame* frame, long long beta) noexcept nogil
cdef void prepare(Workspace work, Frame* frame) noexcept nogil
