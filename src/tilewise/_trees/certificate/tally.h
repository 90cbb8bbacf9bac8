/* Counting a guess's groups in many positions at once. Each position is a lane: one bit of Bits. */
#ifndef TILEWISE_TALLY_H
#define TILEWISE_TALLY_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GNUC__
typedef uint64_t Bits __attribute__((vector_size(64), may_alias));
#define ALWAYS_INLINE __attribute__((always_inline))
#else
typedef uint64_t Bits;
#define ALWAYS_INLINE
#endif

enum { LANES = 8 * sizeof(Bits), MOST_PLANES = 17 };

typedef struct {
    int secret_count, planes;
    int *secrets;   /* Those that are a candidate in any lane, */
    Bits *holders;  /* and for each, the lanes in which it is. */
    Bits *start;    /* Each lane's counter before a guess, as planes of bits from the lowest. */
    Bits *reached;  /* Scratch space, all zero: for each label, the lanes with such a group. */
    Bits *overflow; /* The result. */
} Tally;

/* Add 1 for each group, and 1 more for a win, to the counters. Find the lanes that overflow. */
static inline ALWAYS_INLINE void count_portably(Tally tally, const uint16_t *row, int labels) {
    Bits counter[MOST_PLANES], *reached = tally.reached, overflow = {0}, none = {0};
    for (int i = 0; i < tally.secret_count; i++) reached[row[tally.secrets[i]]] |= tally.holders[i];
    reached[labels] = reached[0];
    for (int plane = 0; plane < tally.planes; plane++) counter[plane] = tally.start[plane];
    Bits units = counter[0];
    for (int label = 0; label <= labels; label += 2) {
        /* Two labels and the lowest plane make at most one carry. */
        Bits one = reached[label], other = reached[label + 1];
        Bits carry = (one & other) | (units & (one ^ other));
        units ^= one ^ other;
        reached[label] = reached[label + 1] = none;
        for (int plane = 1; plane < tally.planes; plane++) {
            Bits before = counter[plane];
            counter[plane] = before ^ carry;
            carry &= before;
        }
        overflow |= carry;
    }
    *tally.overflow = overflow;
}

/* The same loop for wider registers, chosen at run time. */
#if defined(__GNUC__) && defined(__x86_64__)
__attribute__((target("avx2"))) static void count_avx2(Tally tally, const uint16_t *row, int labels) {
    count_portably(tally, row, labels);
}
__attribute__((target("avx512f"))) static void count_avx512(Tally tally, const uint16_t *row, int labels) {
    count_portably(tally, row, labels);
}
#endif

typedef void (*Count)(Tally tally, const uint16_t *row, int labels);

static inline Count fastest_count(void) {
#if defined(__GNUC__) && defined(__x86_64__)
    if (!getenv("TILEWISE_PORTABLE") && __builtin_cpu_supports("avx512f")) return count_avx512;
    if (!getenv("TILEWISE_PORTABLE") && __builtin_cpu_supports("avx2")) return count_avx2;
#endif
    return count_portably;
}

#endif
