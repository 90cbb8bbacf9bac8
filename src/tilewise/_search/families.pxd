from tilewise._search.workspace cimport Frame, Workspace

cdef long long late_cost(Workspace work, Frame* frame) noexcept nogil
