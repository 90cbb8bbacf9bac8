from libc.stdint cimport uint8_t, uint16_t, uint32_t

cdef extern from "vector.h" nogil:
    enum:
        BLOCK
        MAX_LENGTH
        BYTE_TILES
        BYTE_VALUES
        MAX_SIFTED
        LAYER_TILES
        FACTS
        CENSUS_SETS
        CENSUS_GUESSES

    ctypedef struct Columns:
        uint8_t* bytes
        int count, stride, length, planes

    ctypedef struct Survivor:
        int column, loss

    ctypedef struct Census:
        int length, naive, set_count, secret_count, rule_count
        size_t secret_stride, guess_stride
        uint8_t* members
        uint8_t* entered
        uint8_t* facts
        int* holders
        uint8_t* obeyed
        uint8_t* bound_by
        bint is_listing
        int* bars
        uint8_t** lists
        uint8_t* labels
        int* scores
        int* columns

    const int chosen_loops
    void fill_columns(const Columns* columns, const uint16_t* words, const int* ids)
    void score_secrets(const uint16_t* guess, const Columns* secrets, bint naive, uint32_t* codes)
    void score_guesses(const Columns* guesses, const uint16_t* secret, bint naive, uint8_t* row)
    void label_guesses(
        const Columns* guesses, const uint16_t* words, const int* ids, int count, int letters,
        bint naive, uint8_t* table,
    )
    void apply_constraint(
        const Columns* words, uint16_t letter, int start, int stop, int least, int most,
        uint8_t* legal,
    )
    int sift(
        uint8_t** rows, const uint16_t* weights, int count, const uint8_t* legal, int guesses,
        int cap, bint least_only, Survivor* survivors,
    )
    int sift_layers(
        uint8_t** rows, int layers, const uint16_t* weights, int count, const uint8_t* legal,
        int guesses, int cap, bint least_only, Survivor* survivors,
    )
    int sift_by_ticks(
        uint8_t** rows, int count, const uint8_t* legal, int guesses, int cap, bint least_only,
        Survivor* survivors,
    )
    int pick_graded(
        const Columns* tiles, const uint8_t* worth, int symbols, const uint8_t* legal, int hands,
        int* picked,
    )
    void flag_tiles(
        const uint8_t* tiles, int count, const uint8_t* table, int symbols, int bit, uint8_t* flags
    )
    void take_census(Census* census, const uint16_t* words, const int* ids, int count)
