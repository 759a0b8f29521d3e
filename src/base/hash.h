/* 128-bit keys for positions, and seeded random numbers.
 *
 * A key is the NH hash: each pair of words is offset by two constants and multiplied, and the
 * products are summed. For constants drawn at random, two different inputs get the same key with
 * odds of at most 1 in 2^64. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>

typedef struct {
    uint64_t low, high;
} Key;

/* A bijection that spreads every bit over the word. Stored keys depend on it, so it is fixed. */
ALWAYS_INLINE uint64_t mix(uint64_t word)
{
    word = (word ^ word >> 32) * 0xD1B54A32D192ED03U;
    word = (word ^ word >> 29) * 0x9E3779B97F4A7C15U;
    return word ^ word >> 32;
}

static inline uint64_t next_random(uint64_t *seed)
{
    *seed += 0x9E3779B97F4A7C15U;
    return mix(*seed);
}

ALWAYS_INLINE Key multiply_wide(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    return (Key){(uint64_t)product, (uint64_t)(product >> 64)};
#else
    /* Long multiplication, in digits of 32 bits. */
    uint64_t middle = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    uint64_t other = (b >> 32) * (uint32_t)a + (uint32_t)middle;
    return (Key){a * b, (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32)};
#endif
}

/* Adds the pair of words numbered `index`, which should be a constant. */
ALWAYS_INLINE void key_add(Key *key, uint64_t index, uint64_t first, uint64_t second)
{
    Key product = multiply_wide(first + mix(2 * index + 1), second + mix(2 * index + 2));
    key->low += product.low;
    /* The low half has carried if it came out smaller than what was added. */
    key->high += product.high + (key->low < product.low);
}

ALWAYS_INLINE bool key_equal(Key a, Key b)
{
    return a.low == b.low && a.high == b.high;
}

ALWAYS_INLINE uint64_t key_fold(Key key)
{
    return mix(key.low ^ mix(key.high));
}
