from libc.stdint cimport uint8_t

from tilewise._search.workspace cimport Frame, Workspace

cdef void lay_out_tiles(Workspace work) noexcept nogil
cdef int screen(Workspace work, Frame* frame, uint8_t* legal) noexcept nogil
