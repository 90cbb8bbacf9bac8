from libc.stdint cimport uint8_t

from tilewise._kernels.vector cimport BYTE_VALUES
from tilewise._search.workspace cimport Group, Workspace

cdef enum:
    LATER = 255  # In place of a rival's letter: an earlier word is a rival.

ctypedef uint8_t Flags[BYTE_VALUES]
ctypedef int Counts[BYTE_VALUES]

cdef int mark_unrivalled(Workspace work, Group* group, uint8_t* kept) noexcept nogil
