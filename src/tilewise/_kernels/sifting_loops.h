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

INLINE Mask NAMED(alike)(Lanes a[][PARTS], Lanes b[][PARTS], int layers, int part) {
    Mask alike = equal(a[0][part], b[0][part]);
    for (int layer = 1; layer < layers; layer++) alike &= equal(a[layer][part], b[layer][part]);
    return alike;
}

/* Do as `collide` does where each secret has several layers, which must all be equal. */
INLINE void NAMED(collide_layers)(Lanes seen[][PARTS], int layers, int i, Mask *first, Mask *second) {
    Lanes(*one)[PARTS] = seen + i * layers, (*two)[PARTS] = one + layers;
    EACH(p) first[p] = nowhere(), second[p] = NAMED(alike)(one, two, layers, p);
    for (int j = 0; j < i; j++)
        EACH(p) {
            first[p] |= NAMED(alike)(one, seen + j * layers, layers, p);
            second[p] |= NAMED(alike)(two, seen + j * layers, layers, p);
        }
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
INLINE uint64_t NAMED(sift_block)(uint8_t *const *rows, int layers, size_t stride, const uint16_t *weights,
                                  int count, const uint8_t *legal, int first, int cap, uint16_t *losses) {
    Lanes seen[(MAX_SIFTED + 1) * MAX_LAYERS][PARTS], counted[PARTS];
    Mask playable[PARTS], alive = nowhere();
    EACH(p) alive |= playable[p] = equal(load(legal + first + p * LANES), splat(255));
    if (!any(alive)) return 0;
    EACH(p) counted[p] = splat(0);
    for (int layer = 0; layer < layers; layer++)
        EACH(p) seen[layer][p] = load(rows[0] + layer * stride + first + p * LANES);
    if (weights) memset(losses, 0, BLOCK * sizeof *losses);
    for (int i = count & 1; i < count; i += 2) {
        Mask hit[2][PARTS];
        for (int layer = 0; layer < layers; layer++)
            EACH(p) {
                seen[i * layers + layer][p] = load(rows[i] + layer * stride + first + p * LANES);
                seen[(i + 1) * layers + layer][p] = load(rows[i + 1] + layer * stride + first + p * LANES);
            }
        if (layers == 1) NAMED(collide)(seen, i, hit[0], hit[1]);
        else NAMED(collide_layers)(seen, layers, i, hit[0], hit[1]);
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

INLINE int NAMED(sift_as)(uint8_t *const *rows, int layers, const uint16_t *weights, int count,
                          const uint8_t *legal, int guesses, int cap, int least_only, Survivor *survivors) {
    int found = 0;
    size_t stride = (guesses + BLOCK - 1) / BLOCK * BLOCK;
    if (!weights && cap > MAX_SIFTED) cap = MAX_SIFTED;
    for (int first = 0; first < guesses && cap > 0; first += BLOCK) {
        uint16_t losses[BLOCK];
        uint64_t passed = weights ? NAMED(sift_block)(rows, layers, stride, weights, count, legal, first, cap, losses)
                                  : NAMED(sift_block)(rows, layers, stride, NULL, count, legal, first, cap, losses);
        for (; passed; passed &= passed - 1) {
            int lane = lowest_bit(passed);
            if (losses[lane] >= cap) continue;
            if (least_only) found = 0, cap = losses[lane];
            survivors[found++] = (Survivor){first + lane, losses[lane]};
        }
    }
    return found;
}

/* List the legal guesses whose loss is under `cap`, and return how many.

   `rows[i]` holds every guess's marks for secret i. A secret collides if an earlier one has the
   same marks, and a guess's loss is the weight of its collisions. Weights must sum to 16 bits;
   without them each counts 1. With `least_only`, only the first of the least is listed. */
static inline TARGET int NAMED(sift)(uint8_t *const *rows, const uint16_t *weights, int count,
                                     const uint8_t *legal, int guesses, int cap, int least_only,
                                     Survivor *survivors) {
    return NAMED(sift_as)(rows, 1, weights, count, legal, guesses, cap, least_only, survivors);
}

/* Do as `sift` does with the rows of `label_guesses`. */
static inline TARGET int NAMED(sift_layers)(uint8_t *const *rows, int layers, const uint16_t *weights,
                                            int count, const uint8_t *legal, int guesses, int cap,
                                            int least_only, Survivor *survivors) {
    if (layers == 2) return NAMED(sift_as)(rows, 2, weights, count, legal, guesses, cap, least_only, survivors);
    return NAMED(sift_as)(rows, layers, weights, count, legal, guesses, cap, least_only, survivors);
}

/* Do as `sift` does without weights, for any number of secrets. Each guess ticks off the marks that
   it gets, which on many secrets is quicker than comparing every pair. */
static inline TARGET int NAMED(sift_by_ticks)(uint8_t *const *rows, int count, const uint8_t *legal,
                                              int guesses, int cap, int least_only, Survivor *survivors) {
    enum { RUN = 256 }; /* So many secrets at a time stay in the nearest cache. */
    uint8_t marks[RUN][BLOCK], ticks[BLOCK][BYTE_VALUES] = {{0}};
    int found = 0;
    for (int first = 0; first < guesses; first += BLOCK) {
        uint64_t playable = 0;
        EACH(p) playable |= as_bits(equal(load(legal + first + p * LANES), splat(255))) << p * LANES;
        for (int start = 0; playable && start < count; start += RUN) {
            int run = count - start < RUN ? count - start : RUN;
            for (int i = 0; i < run || i % 8; i++) {
                const uint8_t *row = rows[i < run ? start + i : 0] + first;
                PREFETCH(row + 2 * BLOCK);
                EACH(p) save(marks[i] + p * LANES, load(row + p * LANES));
            }
            for (uint64_t lanes = playable; lanes; lanes &= lanes - 1) {
                int lane = lowest_bit(lanes);
                for (int i = 0; i < run; i += 8)
                    for (int k = 0; k < 8; k++) ticks[lane][marks[i + k][lane]] = 1;
            }
        }
        for (; playable; playable &= playable - 1) {
            int lane = lowest_bit(playable);
            Lanes sums = splat(0);
            uint8_t bytes[LANES], groups = 0;
            for (int mark = 0; mark < BYTE_VALUES; mark += LANES) {
                sums += load(ticks[lane] + mark);
                save(ticks[lane] + mark, splat(0));
            }
            save(bytes, sums);
            for (int k = 0; k < LANES; k++) groups += bytes[k];
            if (count - groups >= cap) continue;
            if (least_only) found = 0, cap = count - groups;
            survivors[found++] = (Survivor){first + lane, count - groups};
        }
    }
    return found;
}
