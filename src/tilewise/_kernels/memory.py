# cython: language_level=3
"""C memory with the lifetime of a Python object."""

import cython
from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER
from cython.cimports.cpython.pyport import PY_SSIZE_T_MAX
from cython.cimports.libc.stdlib import calloc, free

# From this size calloc may clear recycled pages, and so make all of a block resident.
LARGE_BYTES = 1 << 20


class Memory:
    """Hands out zeroed blocks, and frees them all when it goes. Untouched pages cost nothing."""

    blocks: cython.pp_void  # A linked list through the first word of each block.
    mappings: list[object]

    def __init__(self) -> None:
        self.mappings = []

    def take(self, count: cython.size_t, size: cython.size_t) -> cython.p_void:
        if size and count > PY_SSIZE_T_MAX // size:  # Within reach where addresses have 32 bits.
            raise MemoryError
        if count * size >= LARGE_BYTES:
            return _map(count * size + 64, self.mappings)
        block = cython.cast(cython.pp_void, calloc(count * size + 128, 1))
        if not block:
            raise MemoryError
        block[0] = self.blocks
        self.blocks = block
        # Start on a cache line: vector loads and other threads' blocks then never straddle one.
        return cython.cast(cython.p_void, (cython.cast(cython.size_t, block + 1) + 63) // 64 * 64)

    def __dealloc__(self) -> None:
        while self.blocks:
            block = self.blocks
            self.blocks = cython.cast(cython.pp_void, block[0])
            free(block)


@cython.cfunc
def _map(size: cython.size_t, owner: list[object]) -> cython.p_void:
    import mmap

    try:
        mapping = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    except OSError:
        raise MemoryError from None
    owner.append(mapping)
    view = memoryview(mapping)
    start: cython.p_void = PyMemoryView_GET_BUFFER(view).buf
    return start
