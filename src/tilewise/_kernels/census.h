/* What a census is given, and how it labels marks. Its loops are in census_loops.h.

   A guess's marks say which tiles are green, and how many copies of each letter the secret holds,
   up to as many as the guess has. They say no more, and no less. So they follow from *facts* about
   the secret: "it has this letter in this place", and "it has more than so many of this letter". */

enum {
    CENSUS_SETS = 8 * BLOCK, /* A block has a bit for each. */
    CENSUS_GUESSES = 4,      /* Counted together. */
    FACTS = 2 * BYTE_TILES,  /* About each letter: first by place, then by copies. */
};

typedef struct {
    int length, naive;
    int set_count, secret_count;
    size_t secret_stride;   /* A multiple of two blocks. */
    uint8_t *members;       /* For each secret a block, with a bit for each set that holds it. */
    uint8_t entered[BLOCK]; /* A bit for each set that there is. */
    uint8_t *facts;         /* For each fact a row, with 255 for the secrets that it is true of. */
    int *holders;           /* For each fact, how many those are. */

    int rule_count;
    size_t guess_stride;
    uint8_t *obeyed;   /* For each rule a row, with 255 for the guesses that obey it. */
    uint8_t *bound_by; /* For each rule a block, with a bit for each set that has it. */

    /* While listing, each set's list gets a bit, by id, for each guess that scores over its bar. */
    int is_listing, bars[CENSUS_SETS];
    uint8_t *lists[CENSUS_SETS];

    uint8_t *labels; /* Scratch space: CENSUS_GUESSES rows. */
    int scores[CENSUS_SETS], columns[CENSUS_SETS];
} Census;

/* A secret's label is the sum of the weights of the facts that are true of it. */
typedef struct {
    int count;
    const uint8_t *rows[FACTS + 1];
    uint8_t weights[FACTS + 1];
} Terms;

/* Add a fact to the terms if the secrets differ in it, and say whether they do. */
static inline int weigh_fact(const Census *census, int fact, int weight, Terms *terms) {
    int divides = (census->holders[fact] > 0) & (census->holders[fact] < census->secret_count);
    terms->rows[terms->count] = census->facts + fact * census->secret_stride;
    terms->weights[terms->count] = (uint8_t)weight;
    terms->count += divides;
    return divides;
}

/* Weigh the facts that a guess reveals, so that secrets share a label only if they share its marks.
   Return a number above every label: at most 3 to the power of the length, and mostly far less.

   Each letter is one digit of the label. Its greens count in binary, and each copy held lifts the
   digit past all that fewer copies can reach, as they give no more greens than there are of them. */
static inline int weigh_facts(const Census *census, const uint16_t *guess, Terms *terms) {
    int range = 1, done = 0;
    terms->count = 0;
    for (int i = 0; i < census->length; i++) {
        if (done >> i & 1) continue;
        int facts = guess[i] * FACTS, copies = 0, greens = 1, lifted = 0;
        for (int j = i; j < census->length; j++)
            if (guess[j] == guess[i]) {
                greens <<= weigh_fact(census, facts + j, range * greens, terms);
                done |= 1 << j, copies++;
            }
        for (int fewer = 0; fewer < (census->naive ? 1 : copies); fewer++) {
            int lift = 1 + ((greens - 1) & ~((greens - 1) >> fewer));
            lifted += lift * weigh_fact(census, facts + BYTE_TILES + fewer, range * lift, terms);
        }
        range *= lifted + greens;
    }
    return range;
}
