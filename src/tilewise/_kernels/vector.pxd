from libc.stdint cimport uint8_t, uint16_t, uint32_t

cdef extern from "vector.h" nogil:
    enum:
        BLOCK
        MAX_LENGTH
        BYTE_TILES
        BYTE_VALUES
        MAX_SIFTED
        CENSUS_SETS
        CENSUS_GUESSES

    ctypedef struct Columns:
        uint8_t* bytes
        int count, stride, length, planes

    ctypedef struct Survivor:
        int column, loss

    ctypedef struct Census:
        uint8_t* members
        uint8_t* allowed
        uint8_t* marks
        int* scores
        int* guesses

    const int chosen_loops
    void fill_columns(const Columns* columns, const uint16_t* words, const int* ids)
    void score_secrets(const uint16_t* guess, const Columns* secrets, bint naive, uint32_t* codes)
    void score_guesses(const Columns* guesses, const uint16_t* secret, bint naive, uint8_t* row)
    void apply_constraint(
        const Columns* words, uint16_t letter, int start, int stop, int least, int most,
        uint8_t* legal,
    )
    int sift(
        uint8_t** rows, const uint16_t* weights, int count, const uint8_t* legal, int guesses,
        int cap, bint least_only, Survivor* survivors,
    )
    int pick_graded(
        const Columns* tiles, const uint8_t* worth, int symbols, const uint8_t* legal, int hands,
        int* picked,
    )
    void take_census(
        Census* census, const Columns* secrets, bint naive, const uint16_t* words, const int* ids,
        int count,
    )
