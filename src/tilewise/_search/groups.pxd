from libc.stdint cimport uint8_t, uint16_t, uint32_t

from tilewise._kernels.clues cimport Constraint
from tilewise._search.workspace cimport Frame, Group, Workspace

# Room for one clue.
ctypedef uint8_t Marks[15]
ctypedef Constraint Constraints[30]

cdef void load_secrets(Workspace work, Frame* frame) noexcept nogil
cdef void split(Workspace work, Frame* frame, uint16_t* guess) noexcept nogil
cdef Group* group_of(Frame* frame, int secret) noexcept nogil
cdef Frame* descend(Workspace work, Frame* frame, Group* group) noexcept nogil
cdef Constraint unpack(uint32_t rule) noexcept nogil
