/* Finding, for CENSUS_SETS sets of secrets at once, the guess that makes the most groups.

   Here a block is not 64 bytes but 512 bits, one for each set. Or-ing together the blocks of the
   secrets that give a guess the same marks shows which sets have a group with those marks. The
   groups are then counted in binary, with a block for each digit. */

#define DIGITS 8

/* Add two blocks to a digit, and return the carry. */
INLINE Lanes NAMED(add_to_digit)(Lanes *digit, Lanes a, Lanes b) {
    Lanes odd = *digit ^ a, carry = (*digit & a) | (odd & b);
    *digit = odd ^ b;
    return carry;
}

/* Count for each set the groups that it has a bit in, and empty them. */
INLINE void NAMED(count_groups)(Lanes groups[][PARTS], int part, Lanes *count) {
    for (int code = 0; code < BYTE_VALUES; code += 8) {
        Lanes twos[4], fours[2];
        for (int k = 0; k < 4; k++)
            twos[k] = NAMED(add_to_digit)(count, groups[code + 2 * k][part], groups[code + 2 * k + 1][part]);
        for (int k = 0; k < 2; k++) fours[k] = NAMED(add_to_digit)(count + 1, twos[2 * k], twos[2 * k + 1]);
        Lanes carry = NAMED(add_to_digit)(count + 2, fours[0], fours[1]);
        for (int digit = 3; digit < DIGITS; digit++) carry = NAMED(add_to_digit)(count + digit, carry, splat(0));
        for (int k = 0; k < 8; k++) groups[code + k][part] = splat(0);
    }
}

/* Raise `best` to `count` for the sets that may play the guess, and note the guess for them. */
INLINE void NAMED(keep_best)(Census *census, int column, int stride, int part, const Lanes *count,
                             Lanes *best) {
    Lanes better = splat(0);
    uint8_t bytes[LANES];
    for (int digit = 0; digit < DIGITS; digit++)
        better = (count[digit] & ~best[digit]) | (better & ~(count[digit] ^ best[digit]));
    if (!any(at_most(splat(1), better))) return;
    save(bytes, better);
    for (int lane = 0, byte = part * LANES; lane < LANES; lane++, byte++) {
        if (census->allowed && bytes[lane]) bytes[lane] &= census->allowed[(size_t)byte * stride + column];
        for (unsigned sets = bytes[lane]; sets; sets &= sets - 1)
            census->guesses[8 * byte + lowest_bit(sets)] = column;
    }
    better = load(bytes);
    for (int digit = 0; digit < DIGITS; digit++) best[digit] ^= better & (best[digit] ^ count[digit]);
}

static inline TARGET void NAMED(mark_secrets)(const uint16_t *guess, const Columns *secrets,
                                              int naive, uint8_t *row) {
    int length = secrets->length, repeated = NAMED(repeats)(guess, length, naive);
    if (length != 5 || secrets->planes != 1) NAMED(score_row)(guess, 1, secrets, row, length, secrets->planes, repeated);
    else if (repeated) NAMED(score_row)(guess, 1, secrets, row, 5, 1, ~0);
    else NAMED(score_row)(guess, 1, secrets, row, 5, 1, 0);
}

/* Give each set its best score, and the column of the first guess with it.

   The guesses are `count` of the `words`, by their `ids`, and have at most BYTE_TILES letters. A
   guess scores one for each group that it makes, and one more if it can win. */
static inline TARGET void NAMED(take_census)(Census *census, const Columns *secrets, int naive,
                                             const uint16_t *words, const int *ids, int count) {
    Lanes groups[CENSUS_GUESSES][BYTE_VALUES][PARTS], best[PARTS][DIGITS];
    const uint8_t *members = census->members, *marks = census->marks;
    size_t secret_count = secrets->count, row = secrets->stride;
    int win = 0, stride = (count + BLOCK - 1) / BLOCK * BLOCK;
    for (int i = 0; i < secrets->length; i++) win = 3 * win + 2;
    memset(groups, 0, sizeof groups);
    memset(best, 0, sizeof best);

    /* Several guesses at a time share each load, and wait less on their own stores. */
    for (int first = 0; first < count; first += CENSUS_GUESSES) {
        int columns[CENSUS_GUESSES];
        for (int k = 0; k < CENSUS_GUESSES; k++) {
            columns[k] = first + k < count ? first + k : first;
            const uint16_t *guess = words + (size_t)ids[columns[k]] * secrets->length;
            NAMED(mark_secrets)(guess, secrets, naive, census->marks + k * row);
        }
        for (size_t secret = 0; secret < secret_count; secret++) {
            Lanes sets[PARTS], *joined[CENSUS_GUESSES];
            EACH(p) sets[p] = load(members + secret * BLOCK + p * LANES);
            for (int k = 0; k < CENSUS_GUESSES; k++) joined[k] = groups[k][marks[k * row + secret]];
            for (int k = 0; k < CENSUS_GUESSES; k++) EACH(p) joined[k][p] |= sets[p];
        }
        for (int k = 0; k < CENSUS_GUESSES; k++)
            EACH(p) {
                Lanes score[DIGITS] = {groups[k][win][p]};
                NAMED(count_groups)(groups[k], p, score);
                NAMED(keep_best)(census, columns[k], stride, p, score, best[p]);
            }
    }

    memset(census->scores, 0, sizeof census->scores);
    for (int digit = 0; digit < DIGITS; digit++) {
        uint8_t bytes[BLOCK];
        EACH(p) save(bytes + p * LANES, best[p][digit]);
        for (int set = 0; set < CENSUS_SETS; set++) census->scores[set] |= (bytes[set / 8] >> set % 8 & 1) << digit;
    }
}

#undef DIGITS
