from tilewise._search.traps cimport Trap
from tilewise._search.workspace cimport Frame, Workspace

cdef long long late_cost(Workspace work, Frame* frame, Trap* trap) noexcept nogil
