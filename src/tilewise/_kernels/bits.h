/* Counting in sets of bits. */
#ifndef TILEWISE_BITS_H
#define TILEWISE_BITS_H

#include <stdint.h>

/* Sums in ever wider fields. It needs no special instruction, and compilers vectorise it. */
static inline uint64_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    bits += bits >> 8;
    bits += bits >> 16;
    return (bits + (bits >> 32)) & 127;
}

/* The place of the lowest bit. There must be one. */
static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return (int)count_bits(~bits & (bits - 1));
#endif
}

#endif
