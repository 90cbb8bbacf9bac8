ctypedef int Counts[256]
