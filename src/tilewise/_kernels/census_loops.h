/* Finding, for CENSUS_SETS sets of secrets at once, the guess that makes the most groups.

   Here a block is not 64 bytes but 512 bits, one for each set. Or-ing together the blocks of the
   secrets that give a guess the same marks shows which sets have a group with those marks. The
   groups are then counted in binary, with a block for each digit. */

#define DIGITS 8
#define USED(part) for (int part = 0; part < parts; part++)

/* Add two blocks to a digit, and return the carry. */
INLINE Lanes NAMED(add_to_digit)(Lanes *digit, Lanes a, Lanes b) {
    Lanes odd = *digit ^ a, carry = (*digit & a) | (odd & b);
    *digit = odd ^ b;
    return carry;
}

/* Count for each set the groups that it has a bit in, and empty them. */
INLINE void NAMED(count_groups)(Lanes *groups, int parts, int labels, Lanes *count) {
    for (int label = 0; label < labels; label += 8, groups += 8 * parts) {
        Lanes twos[4], fours[2];
        for (int k = 0; k < 4; k++)
            twos[k] = NAMED(add_to_digit)(count, groups[2 * k * parts], groups[(2 * k + 1) * parts]);
        for (int k = 0; k < 2; k++) fours[k] = NAMED(add_to_digit)(count + 1, twos[2 * k], twos[2 * k + 1]);
        Lanes carry = NAMED(add_to_digit)(count + 2, fours[0], fours[1]);
        for (int digit = 3; digit < DIGITS; digit++) carry = NAMED(add_to_digit)(count + digit, carry, splat(0));
        for (int k = 0; k < 8; k++) groups[k * parts] = splat(0);
    }
}

/* Return a bit for each set whose count is greater than its other. */
INLINE Lanes NAMED(greater)(const Lanes *count, const Lanes *other) {
    Lanes greater = splat(0);
    for (int digit = 0; digit < DIGITS; digit++)
        greater = (count[digit] & ~other[digit]) | (greater & ~(count[digit] ^ other[digit]));
    return greater;
}

/* Write down the numbers of the sets with a bit in this part of a block, and return how many. */
INLINE int NAMED(name_sets)(Lanes bits, int part, int *sets) {
    uint8_t bytes[LANES];
    int count = 0;
    save(bytes, bits);
    for (uint64_t lanes = as_bits(at_most(splat(1), bits)); lanes; lanes &= lanes - 1)
        for (unsigned lane = lowest_bit(lanes), rest = bytes[lane]; rest; rest &= rest - 1)
            sets[count++] = 8 * (part * LANES + lane) + lowest_bit(rest);
    return count;
}

/* Find the sets whose rules the guess obeys, and say whether there are any. */
INLINE int NAMED(find_allowed)(const Census *census, int column, Lanes *allowed, int parts) {
    Mask some = nowhere();
    USED(p) allowed[p] = load(census->entered + p * LANES);
    for (int rule = 0; rule < census->rule_count; rule++) {
        Lanes obeyed = splat(census->obeyed[rule * census->guess_stride + column]);
        USED(p) allowed[p] &= obeyed | ~load(census->bound_by + rule * BLOCK + p * LANES);
    }
    USED(p) some |= at_most(splat(1), allowed[p]);
    return any(some);
}

/* Label each secret by its marks, and return a number above every label. */
INLINE int NAMED(label_secrets)(const Census *census, const uint16_t *guess, uint8_t *labels) {
    Terms terms;
    int range = weigh_facts(census, guess, &terms), count = census->secret_count;
    for (int first = 0; first < count; first += 2 * BLOCK) {
        Lanes sums[2 * PARTS] = {0};
        for (int term = 0; term < terms.count; term++) {
            Lanes weight = splat(terms.weights[term]);
            for (int p = 0; p < 2 * PARTS; p++) sums[p] += load(terms.rows[term] + first + p * LANES) & weight;
        }
        for (int p = 0; p < 2 * PARTS; p++) save(labels + first + p * LANES, sums[p]);
    }
    return range;
}

INLINE void NAMED(take_census_as)(Census *census, const uint16_t *words, const int *ids, int count, int parts) {
    Lanes groups[CENSUS_GUESSES][BYTE_VALUES * PARTS], best[PARTS][DIGITS], bars[PARTS][DIGITS];
    const uint8_t *members = census->members, *labels = census->labels;
    size_t secret_count = census->secret_count, row = census->secret_stride;
    memset(groups, 0, sizeof groups);
    memset(best, 0, sizeof best);
    for (int digit = 0; digit < DIGITS; digit++) {
        uint8_t bytes[BLOCK] = {0};
        for (int set = 0; set < census->set_count; set++) bytes[set / 8] |= (census->bars[set] >> digit & 1) << set % 8;
        EACH(p) bars[p][digit] = load(bytes + p * LANES);
    }

    /* Several guesses at a time share each load, and wait less on their own stores. */
    for (int next = 0; next < count;) {
        int columns[CENSUS_GUESSES], ranges[CENSUS_GUESSES];
        Lanes allowed[CENSUS_GUESSES][PARTS];
        for (int k = 0; k < CENSUS_GUESSES; k++) {
            do columns[k] = next < count ? next++ : 0;
            while (!NAMED(find_allowed)(census, columns[k], allowed[k], parts) && next < count);
            const uint16_t *guess = words + (size_t)ids[columns[k]] * census->length;
            ranges[k] = NAMED(label_secrets)(census, guess, census->labels + k * row);
        }
        for (size_t secret = 0; secret < secret_count; secret++) {
            Lanes sets[PARTS], *joined[CENSUS_GUESSES];
            USED(p) sets[p] = load(members + secret * BLOCK + p * LANES);
            for (int k = 0; k < CENSUS_GUESSES; k++) joined[k] = groups[k] + labels[k * row + secret] * parts;
            for (int k = 0; k < CENSUS_GUESSES; k++) USED(p) joined[k][p] |= sets[p];
        }
        for (int k = 0; k < CENSUS_GUESSES; k++)
            USED(p) {
                size_t column = columns[k];
                Lanes score[DIGITS] = {column < secret_count ? load(members + column * BLOCK + p * LANES) : splat(0)};
                NAMED(count_groups)(groups[k] + p, parts, ranges[k], score);
                int sets[8 * LANES], id = ids[column];
                Lanes better = NAMED(greater)(score, best[p]) & allowed[k][p];
                for (int digit = 0; digit < DIGITS; digit++) best[p][digit] ^= better & (best[p][digit] ^ score[digit]);
                for (int n = NAMED(name_sets)(better, p, sets); n--;) census->columns[sets[n]] = columns[k];
                if (!census->is_listing) continue;
                Lanes over = NAMED(greater)(score, bars[p]) & allowed[k][p];
                for (int n = NAMED(name_sets)(over, p, sets); n--;) census->lists[sets[n]][id / 8] |= 1 << id % 8;
            }
    }

    memset(census->scores, 0, sizeof census->scores);
    for (int digit = 0; digit < DIGITS; digit++) {
        uint8_t bytes[BLOCK];
        EACH(p) save(bytes + p * LANES, best[p][digit]);
        for (int set = 0; set < CENSUS_SETS; set++) census->scores[set] |= (bytes[set / 8] >> set % 8 & 1) << digit;
    }
}

/* Give each set its best score, and the column of the first guess with it. A guess scores one for
   each group that it makes of the set, and one more if it is a member.

   The guesses are `count` of the `words`, by their `ids`, and have at most BYTE_TILES letters.
   The first of them are the census's secrets, in the same order. */
static inline TARGET void NAMED(take_census)(Census *census, const uint16_t *words, const int *ids,
                                             int count) {
    if (PARTS > 1 && census->set_count <= CENSUS_SETS / 2) NAMED(take_census_as)(census, words, ids, count, (PARTS + 1) / 2);
    else NAMED(take_census_as)(census, words, ids, count, PARTS);
}

#undef DIGITS
#undef USED
