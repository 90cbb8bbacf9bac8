from tilewise._search.workspace cimport Choice, Frame, Group, Workspace

cdef double potential(Workspace work, Group* group) noexcept nogil
cdef void foresee(Workspace work, Choice* openers, int count, long long beta) noexcept nogil
cdef int list_foreseen(Workspace work, Frame* frame, long long beta) noexcept nogil
