/* Bit tricks and memory hints. The loops are shaped for compilers to vectorise. */
#ifndef TILEWISE_MASKS_H
#define TILEWISE_MASKS_H

#include <stddef.h>
#include <stdint.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "bits.h"

typedef unsigned long long Mask; /* 64 flags: one for each word of a group, or each symbol. */

static inline Mask bit(int index) { return (Mask)1 << index; }

/* Little-endian on every machine, and a single load where that is native. */
static inline uint32_t load32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline Mask load64(const uint8_t *at) {
    return load32(at) | (Mask)load32(at + 4) << 32;
}

/* The number of set bits in fewer than 1,024 masks. */
static inline int count_flags(const Mask *masks, int count) {
    Mask sums = 0; /* Four 16-bit counters. */
    for (int index = 0; index < count; index++) {
        Mask mask = masks[index];
        mask -= mask >> 1 & 0x5555555555555555;
        mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333);
        mask = (mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0f;
        sums += (mask + (mask >> 8)) & 0x00ff00ff00ff00ff;
    }
    return (int)(sums * 0x0001000100010001 >> 48);
}

static inline void swap_corners(Mask *rows, int size, Mask low) {
    for (int start = 0; start < 64; start += 2 * size)
        for (int row = start; row < start + size; row++) {
            Mask differing = (rows[row] >> size ^ rows[row + size]) & low;
            rows[row] ^= differing << size;
            rows[row + size] ^= differing;
        }
}

/* Turn bit j of rows[i] into bit i of rows[j], by swapping ever smaller squares. */
static inline void transpose(Mask rows[64]) {
    swap_corners(rows, 32, 0x00000000ffffffff);
    swap_corners(rows, 16, 0x0000ffff0000ffff);
    swap_corners(rows, 8, 0x00ff00ff00ff00ff);
    swap_corners(rows, 4, 0x0f0f0f0f0f0f0f0f);
    swap_corners(rows, 2, 0x3333333333333333);
    swap_corners(rows, 1, 0x5555555555555555);
}

/* Random access to a large block otherwise spends most of its time translating addresses. */
static inline void prefer_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    const uintptr_t page = 2 << 20;
    uintptr_t start = ((uintptr_t)block + page - 1) & -page;
    uintptr_t stop = ((uintptr_t)block + size) & -page;
    if (start < stop) madvise((void *)start, stop - start, MADV_HUGEPAGE);
#endif
}

#ifdef __GNUC__
#define prefetch __builtin_prefetch
#else
#define prefetch(address) ((void)(address))
#endif

#endif
