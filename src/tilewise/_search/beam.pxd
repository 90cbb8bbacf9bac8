from tilewise._search.workspace cimport Frame, Workspace

cdef int shortlist(Workspace work, Frame* frame, int width) noexcept nogil
