from tilewise._search.workspace cimport Frame, Probe, Workspace

cdef enum:
    MOST_TILES = 8  # A probe has a byte for each tile,
    MOST_LETTERS = 64  # and a bit for each letter.
    GRADES = 256
    QUEUED = 256

ctypedef int Starts[GRADES]
ctypedef Probe Queue[QUEUED]

# What the candidates of a position hold of one letter.
cdef struct Letter:
    int holders  # How many have it.
    int places  # A bit for each place where some have it.
    bint live  # Whether they differ in where they have it.
    int worth  # How evenly it divides them.

cdef void prune(Workspace work, Frame* frame) noexcept nogil
