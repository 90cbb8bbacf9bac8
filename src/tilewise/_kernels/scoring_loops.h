/* Marking guesses against secrets, and testing words against a constraint. */

INLINE void NAMED(load_words)(Lanes word[][2], const Columns *words, int first, int length,
                              int planes) {
    for (int i = 0; i < length; i++)
        for (int plane = 0; plane < planes; plane++)
            word[i][plane] = load(words->bytes + (size_t)(i * planes + plane) * words->stride + first);
}

INLINE void NAMED(splat_word)(Lanes word[][2], const uint16_t *letters, int length, int planes) {
    for (int i = 0; i < length; i++)
        for (int plane = 0; plane < planes; plane++) word[i][plane] = splat(letters[i] >> 8 * plane);
}

INLINE Mask NAMED(same)(const Lanes *a, const Lanes *b, int planes) {
    return planes == 1 ? equal(a[0], b[0]) : equal(a[0], b[0]) & equal(a[1], b[1]);
}

/* The marks of tiles `from` up to `to` as base-3 digits. A tile is coloured if the secret holds
   more copies of its letter than the earlier tiles and the later greens claim. Only the tiles with
   a bit in `repeated` can have claims on them. */
INLINE Lanes NAMED(mark)(Lanes guess[][2], Lanes secret[][2], int from, int to, int length,
                         int planes, int repeated) {
    Lanes code = splat(0);
    for (int i = from; i < to; i++) {
        Mask green = NAMED(same)(guess[i], secret[i], planes);
        Lanes held = splat(0), claimed = splat(0);
        /* With a constant bound the compiler unrolls these, whatever the length. */
        for (int j = 0; j < MAX_LENGTH; j++)
            if (j < length) held = counting(held, NAMED(same)(guess[i], secret[j], planes));
        for (int j = 0; j < MAX_LENGTH && repeated >> i & 1; j++) {
            if (j == i || j >= length) continue;
            Mask copy = NAMED(same)(guess[i], guess[j], planes);
            claimed = counting(claimed, j < i ? copy : copy & NAMED(same)(guess[j], secret[j], planes));
        }
        code = counting(counting(triple(code), green), green | exceeds(held, claimed));
    }
    return code;
}

/* Return a bit for each tile whose letter the guess repeats. */
INLINE int NAMED(repeats)(const uint16_t *guess, int length, int naive) {
    int repeated = 0;
    for (int i = 1; i < length && !naive; i++)
        for (int j = 0; j < i; j++) repeated |= (guess[i] == guess[j]) * (1 << i | 1 << j);
    return repeated;
}

/* Multiply each code by `scale`, and add its lane of `digits`. */
INLINE void NAMED(append_digits)(uint32_t *codes, uint32_t scale, Lanes digits) {
#ifdef WASM_LOOPS
    v128_t halves[] = {wasm_u16x8_extend_low_u8x16((v128_t)digits), wasm_u16x8_extend_high_u8x16((v128_t)digits)};
    for (int quarter = 0; quarter < 4; quarter++, codes += 4) {
        v128_t half = halves[quarter / 2];
        v128_t wide = quarter % 2 ? wasm_u32x4_extend_high_u16x8(half) : wasm_u32x4_extend_low_u16x8(half);
        wasm_v128_store(codes, wasm_i32x4_add(wide, wasm_i32x4_mul(wasm_v128_load(codes), wasm_u32x4_splat(scale))));
    }
#else
    uint8_t bytes[LANES];
    save(bytes, digits);
    for (int lane = 0; lane < LANES; lane++) codes[lane] = codes[lane] * scale + bytes[lane];
#endif
}

INLINE void NAMED(score_secrets_as)(const uint16_t *letters, const Columns *secrets, uint32_t *codes,
                                    int length, int planes, int repeated) {
    Lanes guess[MAX_LENGTH][2], secret[MAX_LENGTH][2];
    const Columns words = *secrets;
    NAMED(splat_word)(guess, letters, length, planes);
    for (int first = 0; first < words.count; first += LANES, codes += LANES) {
        NAMED(load_words)(secret, &words, first, length, planes);
        for (int from = 0, to = (length - 1) % BYTE_TILES + 1; from < length; from = to, to += BYTE_TILES) {
            Lanes digits = NAMED(mark)(guess, secret, from, to, length, planes, repeated);
            if (from == 0) NAMED(append_digits)(codes, 0, digits); /* A constant folds away. */
            else NAMED(append_digits)(codes, 243, digits);
        }
    }
}

/* Score one guess against many secrets. `codes` needs room for the padding. */
static inline TARGET void NAMED(score_secrets)(const uint16_t *guess, const Columns *secrets,
                                               int naive, uint32_t *codes) {
    int length = secrets->length, repeated = NAMED(repeats)(guess, length, naive);
    /* Constant arguments let the compiler unroll the usual cases. */
    if (secrets->planes == 2) NAMED(score_secrets_as)(guess, secrets, codes, length, 2, repeated);
    else if (length != 5) NAMED(score_secrets_as)(guess, secrets, codes, length, 1, repeated);
    else if (repeated) NAMED(score_secrets_as)(guess, secrets, codes, 5, 1, ~0);
    else NAMED(score_secrets_as)(guess, secrets, codes, 5, 1, 0);
}

/* Fill `row` with the marks between one word and many, of at most BYTE_TILES letters. */
INLINE void NAMED(score_row)(const uint16_t *letters, int is_guess, const Columns *others,
                             uint8_t *row, int length, int planes, int repeated) {
    Lanes one[MAX_LENGTH][2], many[MAX_LENGTH][2];
    const Columns words = *others;
    NAMED(splat_word)(one, letters, length, planes);
    for (int first = 0; first < words.count; first += LANES) {
        NAMED(load_words)(many, &words, first, length, planes);
        save(row + first, is_guess ? NAMED(mark)(one, many, 0, length, length, planes, repeated)
                                   : NAMED(mark)(many, one, 0, length, length, planes, repeated));
    }
}

/* Score many guesses, of at most BYTE_TILES letters, against one secret. */
static inline TARGET void NAMED(score_guesses)(const Columns *guesses, const uint16_t *secret,
                                               int naive, uint8_t *row) {
    if (guesses->length == 5 && guesses->planes == 1 && !naive)
        NAMED(score_row)(secret, 0, guesses, row, 5, 1, ~0);
    else
        NAMED(score_row)(secret, 0, guesses, row, guesses->length, guesses->planes, naive ? 0 : ~0);
}

/* Label one lane's worth of long guesses by their marks against a secret that holds `held` copies
   of each letter. `earlier` counts each tile's copies earlier in its guess. */
INLINE void NAMED(label_lanes)(const uint8_t *tiles, size_t stride, Lanes *earlier, const Lanes *secret,
                               const uint8_t *held, int letters, uint8_t *row, int length) {
    Lanes label = splat(0);
    for (int i = 0; i < MAX_LENGTH; i++) {
        if (i >= length) continue;
        Lanes tile = load(tiles + i * stride);
        label = counting(label + label, equal(tile, secret[i]));
        label = counting(label + label, exceeds(look_up(held, letters, tile), earlier[i]));
        if (i % LAYER_TILES == LAYER_TILES - 1 || i == length - 1) {
            save(row + i / LAYER_TILES * stride, label);
            label = splat(0);
        }
    }
}

INLINE void NAMED(label_guesses_as)(const Columns *guesses, const uint16_t *words, const int *ids,
                                    int count, int letters, int naive, uint8_t *table, int length) {
    enum { RUN = 8 * PARTS }; /* So many lanes' worth at a time stay in the nearest cache. */
    const uint8_t *tiles = guesses->bytes;
    size_t stride = guesses->stride, row = stride * ((length - 1) / LAYER_TILES + 1);
    uint8_t held[BYTE_VALUES] = {0};
    for (size_t start = 0; start < stride; start += RUN * LANES) {
        Lanes earlier[RUN][MAX_LENGTH], secret[MAX_LENGTH];
        int run = stride - start < RUN * LANES ? (int)(stride - start) / LANES : RUN;
        for (int k = 0; k < run; k++)
            for (int i = 0; i < length; i++) {
                const uint8_t *first = tiles + start + k * LANES;
                earlier[k][i] = splat(0);
                for (int j = 0; j < i && !naive; j++)
                    earlier[k][i] = counting(earlier[k][i], equal(load(first + i * stride), load(first + j * stride)));
            }
        for (int index = 0; index < count; index++) {
            const uint16_t *word = words + (size_t)ids[index] * length;
            for (int i = 0; i < length; i++) secret[i] = splat(word[i]), held[word[i]]++;
            for (int k = 0; k < run; k++) {
                size_t first = start + k * LANES;
                NAMED(label_lanes)(tiles + first, stride, earlier[k], secret, held, letters,
                                   table + index * row + first, length);
            }
            for (int i = 0; i < length; i++) held[word[i]] = 0;
        }
    }
}

/* Fill a row of the table for each of `count` secrets, which are `words` by their `ids`. Letters
   are under `letters`, and take one plane.

   The marks of long words outgrow a byte, so a row has a *layer* of labels for every LAYER_TILES
   tiles. Each tile gives two bits: whether it is green, and whether the secret holds more copies of
   its letter than the guess has before it. Those tell apart the same secrets as the marks do. */
static inline TARGET void NAMED(label_guesses)(const Columns *guesses, const uint16_t *words, const int *ids,
                                               int count, int letters, int naive, uint8_t *table) {
    if (guesses->length == 8 && letters <= 16) NAMED(label_guesses_as)(guesses, words, ids, count, 16, naive, table, 8);
    else if (letters <= 32) NAMED(label_guesses_as)(guesses, words, ids, count, 32, naive, table, guesses->length);
    else NAMED(label_guesses_as)(guesses, words, ids, count, letters, naive, table, guesses->length);
}

/* Zero `legal` for each word that has fewer than `least` or more than `most` copies of `letter`
   in the places `from` up to `to`. */
static inline TARGET void NAMED(apply_constraint)(const Columns *words, uint16_t letter, int from,
                                                  int to, int least, int most, uint8_t *legal) {
    const Columns all = *words;
    Lanes low = splat(letter), high = splat(letter >> 8);
    for (int first = 0; first < all.count; first += LANES) {
        Lanes copies = splat(0);
        for (int i = from; i < to; i++) {
            const uint8_t *column = all.bytes + (size_t)i * all.planes * all.stride + first;
            Mask found = equal(load(column), low);
            if (all.planes == 2) found &= equal(load(column + all.stride), high);
            copies = counting(copies, found);
        }
        Mask kept = at_most(splat(least), copies) & at_most(copies, splat(most));
        save(legal + first, either(kept, load(legal + first), splat(0)));
    }
}
