# cython: language_level=3
"""C memory with the lifetime of a Python object."""

import sys

import cython
from cython.cimports.cpython.memoryview import PyMemoryView_GET_BUFFER
from cython.cimports.cpython.pyport import PY_SSIZE_T_MAX
from cython.cimports.libc.stdlib import calloc, free, malloc
from cython.cimports.tilewise._kernels.checks import CHECKING, fence

# From this size calloc may clear recycled pages, and so make all of a block resident.
LARGE_BYTES = 1 << 20
CAN_MAP = sys.platform != "emscripten"  # There a mapping is always resident.
CACHE_LINE = cython.declare(cython.size_t, 64)


class Memory:
    """Hands out zeroed blocks, and frees them all when it goes. Untouched pages cost nothing."""

    blocks: cython.pp_void  # A linked list through the first word of each block.
    mappings: list[object]

    def __init__(self) -> None:
        self.mappings = []

    def take(self, count: cython.size_t, size: cython.size_t) -> cython.p_void:
        if size and count > PY_SSIZE_T_MAX // size:  # Within reach where addresses have 32 bits.
            raise MemoryError
        return self.allot(count * size, True)

    def scratch(self, size: cython.size_t) -> cython.p_uchar:
        """Return bytes that are not zeroed, which in a browser would make them all resident."""
        return cython.cast(cython.p_uchar, self.allot(size, False))

    def allot(self, size: cython.size_t, zeroed: cython.bint) -> cython.p_void:
        if size >= LARGE_BYTES and CAN_MAP and not CHECKING:
            return _map(size, self.mappings)
        whole: cython.size_t = size + 2 * CACHE_LINE
        block = cython.cast(cython.pp_void, calloc(whole, 1) if zeroed else malloc(whole))
        if not block:
            raise MemoryError
        block[0] = self.blocks
        self.blocks = block
        # Start on a cache line: vector loads and other threads' blocks then never straddle one.
        skipped = CACHE_LINE - cython.cast(cython.size_t, block) % CACHE_LINE
        start: cython.p_char = cython.cast(cython.p_char, block) + skipped
        fence(start + size, 2 * CACHE_LINE - skipped)
        return start

    def uchars(self, count: cython.size_t) -> cython.p_uchar:
        return cython.cast(cython.p_uchar, self.take(count, cython.sizeof(cython.uchar)))

    def ushorts(self, count: cython.size_t) -> cython.p_ushort:
        return cython.cast(cython.p_ushort, self.take(count, cython.sizeof(cython.ushort)))

    def ints(self, count: cython.size_t) -> cython.p_int:
        return cython.cast(cython.p_int, self.take(count, cython.sizeof(cython.int)))

    def uints(self, count: cython.size_t) -> cython.p_uint:
        return cython.cast(cython.p_uint, self.take(count, cython.sizeof(cython.uint)))

    def longlongs(self, count: cython.size_t) -> cython.p_longlong:
        return cython.cast(cython.p_longlong, self.take(count, cython.sizeof(cython.longlong)))

    def ulonglongs(self, count: cython.size_t) -> cython.p_ulonglong:
        return cython.cast(cython.p_ulonglong, self.take(count, cython.sizeof(cython.ulonglong)))

    def doubles(self, count: cython.size_t) -> cython.p_double:
        return cython.cast(cython.p_double, self.take(count, cython.sizeof(cython.double)))

    def rows(self, count: cython.size_t) -> cython.pp_uchar:
        return cython.cast(cython.pp_uchar, self.take(count, cython.sizeof(cython.p_uchar)))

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
