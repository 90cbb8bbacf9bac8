cdef extern from "checks.h" nogil:
    const bint CHECKING
    void require(bint holds)  # Assert a precondition.
    void fence(void* start, size_t size)  # Make AddressSanitizer report any use of these bytes.
