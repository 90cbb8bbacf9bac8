/* The vector loops, compiled once portably and once for AVX2, and chosen at run time. */
#ifndef TILEWISE_VECTOR_H
#define TILEWISE_VECTOR_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK = 64,       /* Rows and columns are padded to a multiple of this. */
    MAX_LENGTH = 15,
    BYTE_TILES = 5,   /* The marks of five tiles fit a byte: 3^5 = 243. */
    MAX_SIFTED = 255, /* Collisions are counted in bytes. */
};

/* Words stored place by place, so that one load reads the same place of many words.
   Letters take one byte plane, or two in an alphabet of more than 255. */
typedef struct {
    uint8_t *bytes;
    int count, stride, length, planes;
} Columns;

/* A guess that passed `sift`, and the weight of its collisions. */
typedef struct {
    int column, loss;
} Survivor;

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline)) TARGET
#define MASK(test) ((Lanes)(test))
#else
#define INLINE static inline
#define MASK(test) ((Lanes)(0 - (test)))
#endif

#define NAMED(name) name##_portable
#define TARGET
#ifdef __GNUC__
#define LANES 16 /* SSE2 or NEON, which every 64-bit CPU has. */
#else
#define LANES 1
#endif
#include "vector_loops.h"

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define NAMED(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define LANES 32
#include "vector_loops.h"

static inline int uses_avx2(void) {
    return __builtin_cpu_supports("avx2") && !getenv("TILEWISE_PORTABLE");
}
static int avx2_chosen;
__attribute__((constructor)) static void choose_loops(void) {
    __builtin_cpu_init();
    avx2_chosen = uses_avx2();
}
#define CHOSEN(name) (avx2_chosen ? name##_avx2 : name##_portable)
#else
static inline int uses_avx2(void) { return 0; }
#define CHOSEN(name) name##_portable
#endif

#define score_secrets CHOSEN(score_secrets)
#define score_guesses CHOSEN(score_guesses)
#define apply_constraint CHOSEN(apply_constraint)
#define sift CHOSEN(sift)

#endif
