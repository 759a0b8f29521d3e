/* Looking at many bytes of text at once. A mask has one bit for each byte of a block. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

#if defined(__AVX2__)
#include <immintrin.h>
enum { BLOCK_BYTES = 32 };
#elif defined(__SSE2__)
#include <emmintrin.h>
enum { BLOCK_BYTES = 16 };
#else
enum { BLOCK_BYTES = 16 };
#endif

/* Comparing a block with a character gives a block of 0 and -1. */
typedef signed char Block __attribute__((vector_size(BLOCK_BYTES)));

/* The bytes from `at`, with spaces in place of those from `end` on. */
ALWAYS_INLINE Block load_block(const char *at, const char *end)
{
    Block block;
    if (LIKELY(end - at >= BLOCK_BYTES)) {
        memcpy(&block, at, sizeof block);
        return block;
    }
    char padded[BLOCK_BYTES];
    memset(padded, ' ', sizeof padded);
    memcpy(padded, at, (size_t)(end - at));
    memcpy(&block, padded, sizeof block);
    return block;
}

/* The bytes whose highest bit is set: those that compared equal, or are not ASCII. */
ALWAYS_INLINE uint32_t block_mask(Block block)
{
#if defined(__AVX2__)
    return (uint32_t)_mm256_movemask_epi8((__m256i)block);
#elif defined(__wasm_simd128__)
    return (uint32_t)__builtin_wasm_bitmask_i8x16(block);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)block);
#else
    uint32_t mask = 0;
    for (int i = 0; i < BLOCK_BYTES; i += 8) {
        uint64_t signs = load_word((const char *)&block + i) & 0x8080808080808080U;
        /* The product moves the eight sign bits side by side into the top byte. */
        mask |= (uint32_t)(signs * 0x0002040810204081U >> 56) << i;
    }
    return mask;
#endif
}

/* A block of one character that the compiler keeps, rather than builds anew in every round. */
ALWAYS_INLINE Block held_block(signed char c)
{
    Block block = (Block){0} + c;
#ifdef __SSE2__
    __asm__("" : "+x"(block));
#endif
    return block;
}

/* Both bounds are ASCII. */
ALWAYS_INLINE Block is_between(Block block, signed char low, signed char high)
{
    typedef unsigned char Bytes __attribute__((vector_size(BLOCK_BYTES)));
    /* Adding moves the range to the top of the signed bytes, so one comparison does. */
    return (Block)((Bytes)block + (unsigned char)(127 - high)) > (signed char)(126 - (high - low));
}

/* The first of up to four characters, none of them a space; or `end`. Repeat one to seek fewer. */
ALWAYS_INLINE const char *find_any(const char *at, const char *end, signed char a, signed char b,
                                   signed char c, signed char d)
{
    for (; end - at > 0; at += end - at < BLOCK_BYTES ? end - at : BLOCK_BYTES) {
        Block block = load_block(at, end);
        uint32_t found = block_mask((block == a) | (block == b) | (block == c) | (block == d));
        if (found) {
            return at + lowest_bit(found);
        }
    }
    return end;
}

ALWAYS_INLINE const char *find_char(const char *at, const char *end, signed char c)
{
    return find_any(at, end, c, c, c, c);
}
