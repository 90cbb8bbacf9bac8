/* Counting the collisions of a block of guesses at once, from a table of their marks. */

/* Find the secrets `i` and `i + 1` that collide with an earlier one, in a block of guesses.
   Two at a time keeps enough independent work in flight. */
INLINE void NAMED(collide)(Lanes seen[][PARTS], int i, Mask *first, Mask *second) {
#if LANES == 64
    /* Masks have few execution units, so keep the least difference, and test that once. */
    __m512i one = (__m512i)seen[i][0], two = (__m512i)seen[i + 1][0];
    __m512i gap_one = (__m512i)splat(1), gap_two = one ^ two;
    if (i & 1) {
        gap_one = one ^ (__m512i)seen[0][0];
        gap_two = _mm512_min_epu8(gap_two, two ^ (__m512i)seen[0][0]);
    }
    for (int j = i & 1; j < i; j += 2) {
        __m512i earlier = (__m512i)seen[j][0], later = (__m512i)seen[j + 1][0];
        gap_one = _mm512_min_epu8(gap_one, _mm512_min_epu8(one ^ earlier, one ^ later));
        gap_two = _mm512_min_epu8(gap_two, _mm512_min_epu8(two ^ earlier, two ^ later));
    }
    *first = _mm512_testn_epi8_mask(gap_one, gap_one);
    *second = _mm512_testn_epi8_mask(gap_two, gap_two);
#else
    EACH(p) first[p] = nowhere(), second[p] = equal(seen[i + 1][p], seen[i][p]);
    for (int j = 0; j < i; j++)
        EACH(p) {
            first[p] |= equal(seen[i][p], seen[j][p]);
            second[p] |= equal(seen[i + 1][p], seen[j][p]);
        }
#endif
}

/* Add `weight` to the losses of the guesses that `hit` names. */
INLINE void NAMED(charge)(uint16_t *losses, const Mask *hit, uint16_t weight) {
#if LANES == 64
    for (int half = 0; half < BLOCK; half += BLOCK / 2) {
        __m512i sums = _mm512_loadu_si512(losses + half);
        sums = _mm512_mask_add_epi16(sums, (__mmask32)(*hit >> half), sums, _mm512_set1_epi16(weight));
        _mm512_storeu_si512(losses + half, sums);
    }
#elif defined(WASM_LOOPS)
    for (int eighth = 0; eighth < BLOCK / 8; eighth++, losses += 8) {
        v128_t bytes = (v128_t)hit[eighth / 2];
        v128_t wide = eighth % 2 ? wasm_i16x8_extend_high_i8x16(bytes) : wasm_i16x8_extend_low_i8x16(bytes);
        wasm_v128_store(losses, wasm_i16x8_add(wasm_v128_load(losses), wide & wasm_u16x8_splat(weight)));
    }
#else
    int8_t hits[BLOCK];
    memcpy(hits, hit, BLOCK);
    for (int lane = 0; lane < BLOCK; lane++) losses[lane] += hits[lane] & weight;
#endif
}

/* Return a bit for each loss under `cap`. */
INLINE uint64_t NAMED(under)(const uint16_t *losses, int cap) {
    uint16_t most = cap > UINT16_MAX ? UINT16_MAX : (uint16_t)(cap - 1);
#if LANES == 64
    __m512i bar = _mm512_set1_epi16(most);
    return _mm512_cmple_epu16_mask(_mm512_loadu_si512(losses), bar) |
           (uint64_t)_mm512_cmple_epu16_mask(_mm512_loadu_si512(losses + BLOCK / 2), bar) << 32;
#elif defined(WASM_LOOPS)
    uint64_t bits = 0;
    EACH(p) {
        v128_t low = wasm_u16x8_le(wasm_v128_load(losses + p * LANES), wasm_u16x8_splat(most));
        v128_t high = wasm_u16x8_le(wasm_v128_load(losses + p * LANES + 8), wasm_u16x8_splat(most));
        bits |= as_bits((Mask)wasm_i8x16_narrow_i16x8(low, high)) << p * LANES;
    }
    return bits;
#else
    uint8_t passed[BLOCK];
    uint64_t bits = 0;
    for (int lane = 0; lane < BLOCK; lane++) passed[lane] = losses[lane] <= most ? 255 : 0;
    EACH(p) bits |= as_bits(load(passed + p * LANES)) << p * LANES;
    return bits;
#endif
}

/* Total the collisions of one block into `losses`, and return a bit for each legal guess that
   stays under `cap`. It gives up soon after none can. */
INLINE uint64_t NAMED(sift_block)(uint8_t *const *rows, const uint16_t *weights, int count,
                                  const uint8_t *legal, int first, int cap, uint16_t *losses) {
    Lanes seen[MAX_SIFTED + 1][PARTS], counted[PARTS];
    Mask playable[PARTS], alive = nowhere();
    EACH(p) alive |= playable[p] = equal(load(legal + first + p * LANES), splat(255));
    if (!any(alive)) return 0;
    EACH(p) counted[p] = splat(0), seen[0][p] = load(rows[0] + first + p * LANES);
    if (weights) memset(losses, 0, BLOCK * sizeof *losses);
    for (int i = count & 1; i < count; i += 2) {
        Mask hit[2][PARTS];
        EACH(p) {
            seen[i][p] = load(rows[i] + first + p * LANES);
            seen[i + 1][p] = load(rows[i + 1] + first + p * LANES);
        }
        NAMED(collide)(seen, i, hit[0], hit[1]);
        if (weights) {
            NAMED(charge)(losses, hit[0], weights[i]);
            NAMED(charge)(losses, hit[1], weights[i + 1]);
            if (i % 8 >= 6 && !NAMED(under)(losses, cap)) return 0;
            continue;
        }
        alive = nowhere();
        EACH(p) {
            counted[p] = counting(counting(counted[p], hit[0][p]), hit[1][p]);
            alive |= playable[p] & at_most(counted[p], splat(cap - 1));
        }
        if (!any(alive)) return 0;
    }
    if (!weights) {
        uint8_t counts[BLOCK];
        memcpy(counts, counted, BLOCK);
        for (int lane = 0; lane < BLOCK; lane++) losses[lane] = counts[lane];
    }
    uint64_t passed = 0;
    EACH(p) passed |= as_bits(playable[p]) << p * LANES;
    return passed & NAMED(under)(losses, cap);
}

/* List the legal guesses whose loss is under `cap`, and return how many.

   `rows[i]` holds every guess's marks for secret i. A secret collides if an earlier one has the
   same marks, and a guess's loss is the weight of its collisions. Weights must sum to 16 bits;
   without them each counts 1. With `least_only`, only the first of the least is listed. */
static inline TARGET int NAMED(sift)(uint8_t *const *rows, const uint16_t *weights, int count,
                                     const uint8_t *legal, int guesses, int cap, int least_only,
                                     Survivor *survivors) {
    int found = 0;
    if (!weights && cap > MAX_SIFTED) cap = MAX_SIFTED;
    for (int first = 0; first < guesses && cap > 0; first += BLOCK) {
        uint16_t losses[BLOCK];
        uint64_t passed = weights ? NAMED(sift_block)(rows, weights, count, legal, first, cap, losses)
                                  : NAMED(sift_block)(rows, NULL, count, legal, first, cap, losses);
        for (; passed; passed &= passed - 1) {
            int lane = lowest_bit(passed);
            if (losses[lane] >= cap) continue;
            if (least_only) found = 0, cap = losses[lane];
            survivors[found++] = (Survivor){first + lane, losses[lane]};
        }
    }
    return found;
}
