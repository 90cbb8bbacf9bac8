# cython: language_level=3
"""C memory with the lifetime of a Python object."""

import cython
from cython.cimports.libc.stdlib import calloc, free


class Memory:
    """Hands out zeroed blocks, and frees them all when it goes. Untouched pages cost nothing."""

    blocks: cython.pp_void  # A linked list through the first word of each block.

    def take(self, count: cython.size_t, size: cython.size_t) -> cython.p_void:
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
