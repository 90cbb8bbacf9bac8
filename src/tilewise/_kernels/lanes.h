/* The operations on LANES bytes at once that the loops are written in.

   A Mask says yes or no for each lane, and takes & and |. With AVX-512 it has a bit for each;
   otherwise a byte, all ones for yes. */

#if LANES > 1
typedef uint8_t Lanes __attribute__((vector_size(LANES)));
#else
typedef uint8_t Lanes;
#endif

INLINE Lanes load(const uint8_t *bytes) {
    Lanes lanes;
    memcpy(&lanes, bytes, LANES);
    return lanes;
}

INLINE void save(uint8_t *bytes, Lanes lanes) { memcpy(bytes, &lanes, LANES); }

INLINE Lanes splat(int value) { return (Lanes){0} + (uint8_t)value; }

#if LANES == 64

typedef __mmask64 Mask;

INLINE Mask equal(Lanes a, Lanes b) { return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b); }
INLINE Mask at_most(Lanes a, Lanes b) { return _mm512_cmple_epu8_mask((__m512i)a, (__m512i)b); }
INLINE Mask exceeds(Lanes a, Lanes b) { return _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b); }
INLINE int any(Mask mask) { return mask != 0; }
INLINE uint64_t as_bits(Mask mask) { return mask; }

INLINE Lanes either(Mask mask, Lanes yes, Lanes no) {
    return (Lanes)_mm512_mask_blend_epi8(mask, (__m512i)no, (__m512i)yes);
}

INLINE Lanes counting(Lanes count, Mask mask) {
    return (Lanes)_mm512_mask_sub_epi8((__m512i)count, mask, (__m512i)count, (__m512i)splat(255));
}

#else

typedef Lanes Mask;

#if LANES > 1
typedef int8_t NAMED(Signed) __attribute__((vector_size(LANES)));
#define MASK(test) ((Mask)(test))
#else
typedef int8_t NAMED(Signed);
#define MASK(test) ((Mask)(0 - (test)))
#endif

INLINE Mask equal(Lanes a, Lanes b) { return MASK(a == b); }
INLINE Mask at_most(Lanes a, Lanes b) { return MASK(a <= b); }
/* For values under 128 only, which most CPUs compare faster. */
INLINE Mask exceeds(Lanes a, Lanes b) { return MASK((NAMED(Signed))a > (NAMED(Signed))b); }
INLINE Lanes either(Mask mask, Lanes yes, Lanes no) { return (mask & yes) | (~mask & no); }
/* Add one where the mask says yes. */
INLINE Lanes counting(Lanes count, Mask mask) { return count - mask; }

INLINE uint64_t as_bits(Mask mask) {
#if LANES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#elif LANES == 16 && defined(X86_LOOPS)
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#elif defined(WASM_LOOPS)
    return wasm_i8x16_bitmask((v128_t)mask);
#else
    uint8_t bytes[LANES];
    uint64_t bits = 0;
    save(bytes, mask);
    for (int lane = 0; lane < LANES; lane++) bits |= (uint64_t)(bytes[lane] & 1) << lane;
    return bits;
#endif
}

INLINE int any(Mask mask) {
#if LANES > 1 && defined(X86_LOOPS)
    return as_bits(mask) != 0;
#elif defined(WASM_LOOPS)
    return wasm_v128_any_true((v128_t)mask);
#else
    uint64_t halves[2] = {0, 0};
    memcpy(halves, &mask, LANES);
    return (halves[0] | halves[1]) != 0;
#endif
}

#undef MASK
#endif

INLINE Mask nowhere(void) { return (Mask){0}; }

/* For values whose triple fits a byte. */
INLINE Lanes triple(Lanes lanes) {
#ifdef WASM_LOOPS
    /* The compiler would make the sum a product of bytes, and work that out lane by lane. */
    return (Lanes)wasm_i16x8_mul((v128_t)lanes, wasm_i16x8_splat(3));
#else
    return lanes + lanes + lanes;
#endif
}

/* Return table[index] in each lane. Indices are under `size`; the table has BYTE_VALUES bytes. */
INLINE Lanes look_up(const uint8_t *table, int size, Lanes index) {
    Lanes found = splat(0);
#if LANES == 64
    for (int from = 0; from < size; from += 64) {
        Lanes part = (Lanes)_mm512_permutexvar_epi8((__m512i)index, (__m512i)load(table + from));
        found = from ? either(at_most(splat(from), index), part, found) : part;
    }
#elif LANES == 32
    /* A shuffle reads 16 entries, and gives zero for an index with its top bit set. */
    for (int from = 0; from < size; from += 16, index -= 16) {
        __m256i part = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(table + from)));
        found |= (Lanes)_mm256_shuffle_epi8(part, _mm256_adds_epu8((__m256i)index, (__m256i)splat(112)));
    }
#elif defined(WASM_LOOPS)
    for (int from = 0; from < size; from += 16, index -= 16)
        found |= (Lanes)wasm_i8x16_swizzle((v128_t)load(table + from), (v128_t)index);
#else
    uint8_t bytes[LANES];
    save(bytes, index);
    for (int lane = 0; lane < LANES; lane++) bytes[lane] = table[bytes[lane]];
    found = load(bytes);
    (void)size;
#endif
    return found;
}
