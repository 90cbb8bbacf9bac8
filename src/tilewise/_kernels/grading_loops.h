/* Picking promising guesses by the worth of their tiles. */

INLINE int NAMED(pick_graded_as)(const Columns *tiles, const uint8_t *worth, int symbols,
                                 const uint8_t *legal, int hands, int *picked, int length) {
    const Columns all = *tiles;
    int found = 0;
    for (int start = 0; start < hands * BLOCK; start += LANES) {
        Lanes best = splat(0), best_round = splat(0), round = splat(0);
        for (int first = start; first < all.count; first += hands * BLOCK, round += 1) {
            Lanes grade = splat(1);
            for (int i = 0; i < length; i++) {
                Lanes tile = load(all.bytes + (size_t)i * all.stride + first);
                grade += look_up(worth + i * BYTE_VALUES, symbols, tile);
            }
            grade &= load(legal + first);
            Mask beaten = at_most(grade, best);
            best = either(beaten, best, grade);
            best_round = either(beaten, best_round, round);
        }
        uint8_t grades[LANES], rounds[LANES];
        save(grades, best);
        save(rounds, best_round);
        for (int lane = 0; lane < LANES; lane++)
            if (grades[lane]) picked[found++] = start + lane + rounds[lane] * hands * BLOCK;
    }
    return found;
}

/* Deal the columns out into `hands` * BLOCK piles, and list the best legal one of each pile.
   Return how many there are. That finds most of the best in one pass, with no sorting.

   A column's grade is the sum of worth[place * BYTE_VALUES + tile], and must be under 255.
   Tiles are under `symbols`. A pile may have at most BYTE_VALUES columns. */
static inline TARGET int NAMED(pick_graded)(const Columns *tiles, const uint8_t *worth, int symbols,
                                            const uint8_t *legal, int hands, int *picked) {
    if (tiles->length == 5 && symbols <= 32)
        return NAMED(pick_graded_as)(tiles, worth, 32, legal, hands, picked, 5);
    return NAMED(pick_graded_as)(tiles, worth, symbols, legal, hands, picked, tiles->length);
}

/* Set `bit` in the flags of the tiles that have it in `table`. Tiles are under `symbols`. */
static inline TARGET void NAMED(flag_tiles)(const uint8_t *tiles, int count, const uint8_t *table,
                                            int symbols, int bit, uint8_t *flags) {
    for (int first = 0; first < count; first += LANES)
        save(flags + first, load(flags + first) | (look_up(table, symbols, load(tiles + first)) & splat(bit)));
}
