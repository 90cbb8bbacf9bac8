cdef struct Sums:
    double average, worst, entropy
