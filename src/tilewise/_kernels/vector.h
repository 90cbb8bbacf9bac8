/* The vector loops, compiled once for each instruction set and chosen at run time. */
#ifndef TILEWISE_VECTOR_H
#define TILEWISE_VECTOR_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "bits.h"

enum {
    BLOCK = 64,       /* Rows and columns are padded to a multiple of this. */
    MAX_LENGTH = 15,
    BYTE_TILES = 5,   /* The marks of five tiles fit a byte: 3^5 = 243. */
    BYTE_VALUES = 256,
    MAX_SIFTED = 255, /* Collisions are counted in bytes. */
    LAYER_TILES = 4,  /* Longer words are labelled in layers, with a byte for so many tiles. */
    MAX_LAYERS = 4,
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

#include "census.h"

static inline void fill_columns_as(Columns columns, const uint16_t *words, const int *ids,
                                   int length, int planes) {
    for (int column = 0; column < columns.count; column++) {
        const uint16_t *word = words + (size_t)(ids ? ids[column] : column) * length;
        for (int row = 0; row < length * planes; row++)
            columns.bytes[(size_t)row * columns.stride + column] = (uint8_t)(word[row / planes] >> row % planes * 8);
    }
}

/* Fill columns whose shape is set with the words of these ids, or the first ones if that is null. */
static inline void fill_columns(const Columns *columns, const uint16_t *words, const int *ids) {
    if (columns->planes == 2) fill_columns_as(*columns, words, ids, columns->length, 2);
    else if (columns->length != 5) fill_columns_as(*columns, words, ids, columns->length, 1);
    else fill_columns_as(*columns, words, ids, 5, 1);
}

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline)) TARGET
#define PREFETCH __builtin_prefetch
#else
#define INLINE static inline
#define PREFETCH (void)
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#define X86_LOOPS
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#define WASM_LOOPS /* Its compiler leaves loops over lanes as they are, so they are spelt out. */
#include <wasm_simd128.h>
#endif

#define NAMED(name) name##_portable
#define TARGET
#ifndef __GNUC__
#define LANES 1
#elif !defined(LANES)
#define LANES 16 /* SSE2, NEON or WebAssembly's SIMD. */
#endif
#include "vector_loops.h"

enum { PORTABLE_LOOPS, AVX2_LOOPS, AVX512_LOOPS };

#ifdef X86_LOOPS
#define NAMED(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define LANES 32
#include "vector_loops.h"

#define NAMED(name) name##_avx512
#define TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi")))
#define LANES 64
#include "vector_loops.h"

static int chosen_loops;
__attribute__((constructor)) static void choose_loops(void) {
    __builtin_cpu_init();
    if (getenv("TILEWISE_PORTABLE") || !__builtin_cpu_supports("avx2")) return;
    /* CPUs that lack VBMI are also those that AVX-512 slows down. */
    int wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi");
    chosen_loops = wide && !getenv("TILEWISE_NO_AVX512") ? AVX512_LOOPS : AVX2_LOOPS;
}
#define CHOSEN(name) \
    (chosen_loops == AVX512_LOOPS ? name##_avx512 : chosen_loops ? name##_avx2 : name##_portable)
#else
#define chosen_loops PORTABLE_LOOPS
#define CHOSEN(name) name##_portable
#endif

#define score_secrets CHOSEN(score_secrets)
#define score_guesses CHOSEN(score_guesses)
#define label_guesses CHOSEN(label_guesses)
#define apply_constraint CHOSEN(apply_constraint)
#define sift CHOSEN(sift)
#define sift_by_ticks CHOSEN(sift_by_ticks)
#define sift_layers CHOSEN(sift_layers)
#define flag_tiles CHOSEN(flag_tiles)
#define pick_graded CHOSEN(pick_graded)
#define take_census CHOSEN(take_census)

#endif
