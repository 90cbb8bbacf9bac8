"""Giving memory back. Left alone, glibc lets every thread keep that of its largest search."""

import ctypes
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # From malloc.h.

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_small() -> None:
    """Map large blocks one by one, and share one heap among the threads."""
    if _glibc:
        _glibc.mallopt(M_MMAP_THRESHOLD, 128 * 2**10)
        _glibc.mallopt(M_ARENA_MAX, 1)


def trim() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
