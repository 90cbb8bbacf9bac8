/* The body of vector.h, included once for each instruction set. A true lane is all ones, or -1. */

#define Lanes NAMED(Lanes)
#define load NAMED(load)
#define splat NAMED(splat)
#define any NAMED(any)
#define same NAMED(same)
#define mark NAMED(mark)
#define load_words NAMED(load_words)
#define splat_word NAMED(splat_word)
#define EACH(part) for (int part = 0; part < BLOCK / LANES; part++)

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

INLINE Lanes splat(int value) { return (Lanes){0} + (uint8_t)value; }

INLINE int any(Lanes mask) {
#if LANES == 32
    return _mm256_movemask_epi8((__m256i)mask) != 0;
#else
    uint64_t halves[2] = {0, 0};
    memcpy(halves, &mask, LANES);
    return (halves[0] | halves[1]) != 0;
#endif
}

INLINE void load_words(Lanes word[][2], const Columns *words, int first, int length, int planes) {
    for (int i = 0; i < length; i++)
        for (int plane = 0; plane < planes; plane++)
            word[i][plane] = load(words->bytes + (size_t)(i * planes + plane) * words->stride + first);
}

INLINE void splat_word(Lanes word[][2], const uint16_t *letters, int length, int planes) {
    for (int i = 0; i < length; i++)
        for (int plane = 0; plane < planes; plane++) word[i][plane] = splat(letters[i] >> 8 * plane);
}

INLINE Lanes same(const Lanes *a, const Lanes *b, int planes) {
    return planes == 1 ? MASK(a[0] == b[0]) : MASK(a[0] == b[0]) & MASK(a[1] == b[1]);
}

/* The marks of tiles `from` up to `to` as base-3 digits. A tile is coloured if the secret holds
   more copies of its letter than the earlier tiles and the later greens claim. Only the tiles with
   a bit in `repeated` can have claims on them. */
INLINE Lanes mark(Lanes guess[][2], Lanes secret[][2], int from, int to, int length, int planes,
                  int repeated) {
    Lanes code = splat(0);
    for (int i = from; i < to; i++) {
        Lanes green = same(guess[i], secret[i], planes), held = splat(0), claimed = splat(0);
        /* With a constant bound the compiler unrolls these, whatever the length. */
        for (int j = 0; j < MAX_LENGTH; j++)
            if (j < length) held -= same(guess[i], secret[j], planes);
        for (int j = 0; j < MAX_LENGTH && repeated >> i & 1; j++) {
            if (j == i || j >= length) continue;
            Lanes copy = same(guess[i], guess[j], planes);
            claimed -= j < i ? copy : copy & same(guess[j], secret[j], planes);
        }
        code = code + code + code - green - (green | MASK(held > claimed));
    }
    return code;
}

INLINE void NAMED(score_secrets_as)(const uint16_t *letters, const Columns *secrets, uint32_t *codes,
                                    int length, int planes, int repeated) {
    Lanes guess[MAX_LENGTH][2], secret[MAX_LENGTH][2];
    const Columns words = *secrets;
    splat_word(guess, letters, length, planes);
    for (int first = 0; first < words.count; first += LANES, codes += LANES) {
        load_words(secret, &words, first, length, planes);
        for (int from = 0, to = (length - 1) % BYTE_TILES + 1; from < length; from = to, to += BYTE_TILES) {
            uint8_t digits[LANES];
            Lanes code = mark(guess, secret, from, to, length, planes, repeated);
            memcpy(digits, &code, LANES);
            if (from == 0)
                for (int lane = 0; lane < LANES; lane++) codes[lane] = digits[lane];
            else
                for (int lane = 0; lane < LANES; lane++) codes[lane] = codes[lane] * 243 + digits[lane];
        }
    }
}

/* Score one guess against many secrets. `codes` needs room for the padding. */
static inline TARGET void NAMED(score_secrets)(const uint16_t *guess, const Columns *secrets,
                                               int naive, uint32_t *codes) {
    int length = secrets->length, repeated = 0;
    for (int i = 1; i < length && !naive; i++)
        for (int j = 0; j < i; j++) repeated |= (guess[i] == guess[j]) * (1 << i | 1 << j);
    /* Constant arguments let the compiler unroll the usual cases. */
    if (secrets->planes == 2) NAMED(score_secrets_as)(guess, secrets, codes, length, 2, repeated);
    else if (length != 5) NAMED(score_secrets_as)(guess, secrets, codes, length, 1, repeated);
    else if (repeated) NAMED(score_secrets_as)(guess, secrets, codes, 5, 1, ~0);
    else NAMED(score_secrets_as)(guess, secrets, codes, 5, 1, 0);
}

INLINE void NAMED(score_guesses_as)(const Columns *guesses, const uint16_t *letters, uint8_t *row,
                                    int length, int planes, int naive) {
    Lanes guess[MAX_LENGTH][2], secret[MAX_LENGTH][2];
    const Columns words = *guesses;
    splat_word(secret, letters, length, planes);
    for (int first = 0; first < words.count; first += LANES) {
        load_words(guess, &words, first, length, planes);
        Lanes code = mark(guess, secret, 0, length, length, planes, naive ? 0 : ~0);
        memcpy(row + first, &code, LANES);
    }
}

/* Score many guesses, of at most BYTE_TILES letters, against one secret. */
static inline TARGET void NAMED(score_guesses)(const Columns *guesses, const uint16_t *secret,
                                               int naive, uint8_t *row) {
    if (guesses->length == 5 && guesses->planes == 1 && !naive)
        NAMED(score_guesses_as)(guesses, secret, row, 5, 1, 0);
    else
        NAMED(score_guesses_as)(guesses, secret, row, guesses->length, guesses->planes, naive);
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
            Lanes found = MASK(load(column) == low);
            copies -= all.planes == 1 ? found : found & MASK(load(column + all.stride) == high);
        }
        Lanes kept = load(legal + first) & MASK(copies >= splat(least)) & MASK(copies <= splat(most));
        memcpy(legal + first, &kept, LANES);
    }
}

/* Find the secrets `i` and `i + 1` that collide with an earlier one, in a block of guesses.
   Two at a time keeps enough independent work in flight. */
INLINE void NAMED(collide)(Lanes seen[][BLOCK / LANES], int i, Lanes *first, Lanes *second) {
    EACH(p) first[p] = splat(0), second[p] = MASK(seen[i + 1][p] == seen[i][p]);
    for (int j = 0; j < i; j++)
        EACH(p) {
            first[p] |= MASK(seen[i][p] == seen[j][p]);
            second[p] |= MASK(seen[i + 1][p] == seen[j][p]);
        }
}

/* Total the collisions of one block into `losses`. Return 0 as soon as no legal guess can stay
   under `cap`. */
INLINE int NAMED(sift_block)(uint8_t *const *rows, const uint16_t *weights, int count,
                             const uint8_t *legal, int first, int cap, uint16_t *losses) {
    Lanes seen[MAX_SIFTED + 1][BLOCK / LANES], counted[BLOCK / LANES], alive = splat(0);
    EACH(p) counted[p] = splat(0), alive |= load(legal + first + p * LANES);
    if (!any(alive)) return 0;
    EACH(p) seen[0][p] = load(rows[0] + first + p * LANES);
    if (weights) memset(losses, 0, BLOCK * sizeof *losses);
    for (int i = count & 1; i < count; i += 2) {
        Lanes hit[2][BLOCK / LANES];
        EACH(p) {
            seen[i][p] = load(rows[i] + first + p * LANES);
            seen[i + 1][p] = load(rows[i + 1] + first + p * LANES);
        }
        NAMED(collide)(seen, i, hit[0], hit[1]);
        if (weights) {
            int8_t hits[2][BLOCK];
            memcpy(hits, hit, sizeof hits);
            for (int lane = 0; lane < BLOCK; lane++)
                losses[lane] += (hits[0][lane] & weights[i]) + (hits[1][lane] & weights[i + 1]);
        } else {
            alive = splat(0);
            EACH(p) {
                counted[p] -= hit[0][p] + hit[1][p];
                alive |= load(legal + first + p * LANES) & MASK(counted[p] <= splat(cap - 1));
            }
            if (!any(alive)) return 0;
        }
    }
    if (weights) {
        uint16_t least = UINT16_MAX;
        for (int lane = 0; lane < BLOCK; lane++) least = losses[lane] < least ? losses[lane] : least;
        return least < cap;
    }
    uint8_t counts[BLOCK];
    memcpy(counts, counted, BLOCK);
    for (int lane = 0; lane < BLOCK; lane++) losses[lane] = counts[lane];
    return 1;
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
        if (!(weights ? NAMED(sift_block)(rows, weights, count, legal, first, cap, losses)
                      : NAMED(sift_block)(rows, NULL, count, legal, first, cap, losses)))
            continue;
        for (int lane = 0; lane < BLOCK; lane++) {
            if (losses[lane] >= cap || !legal[first + lane]) continue;
            if (least_only) found = 0, cap = losses[lane];
            survivors[found++] = (Survivor){first + lane, losses[lane]};
        }
    }
    return found;
}

#undef Lanes
#undef load
#undef splat
#undef any
#undef same
#undef mark
#undef load_words
#undef splat_word
#undef EACH
#undef NAMED
#undef TARGET
#undef LANES
