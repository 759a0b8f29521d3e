/* What the core asks of GCC and Clang beyond C11. */
#pragma once

#include <stdint.h>
#include <string.h>

/* With constant arguments, a forced-inline function does the work of a template. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __MINGW32__
#include <stdio.h>
#define HIDDEN
#define PRINTF_LIKE(string, first) __attribute__((format(__MINGW_PRINTF_FORMAT, string, first)))
#else
#define HIDDEN __attribute__((visibility("hidden")))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#endif

ALWAYS_INLINE unsigned count_bits(uint64_t word)
{
    return (unsigned)__builtin_popcountll(word);
}

/* `word` is not 0. */
ALWAYS_INLINE unsigned lowest_bit(uint64_t word)
{
    return (unsigned)__builtin_ctzll(word);
}

/* `word` is not 0. */
ALWAYS_INLINE unsigned highest_bit(uint64_t word)
{
    /* For 0 to 63, this is 63 minus the count, in the form that compiles to one instruction. */
    return 63U ^ (unsigned)__builtin_clzll(word);
}

/* Eight bytes, the first in the lowest bits. */
ALWAYS_INLINE uint64_t load_word(const void *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

ALWAYS_INLINE void store_word(void *bytes, uint64_t word)
{
    word = load_word(&word);
    memcpy(bytes, &word, sizeof word);
}

/* Whether any of the word's bytes is below `bound`, or is `byte`. Both are ASCII, and so must the
 * word be. */
ALWAYS_INLINE uint64_t has_byte_below(uint64_t word, unsigned bound)
{
    /* A byte that is too small borrows, which sets its highest bit. */
    return (word - 0x0101010101010101U * bound) & 0x8080808080808080U;
}

ALWAYS_INLINE uint64_t has_byte(uint64_t word, unsigned byte)
{
    /* The XOR turns the bytes that match into 0. */
    return has_byte_below(word ^ 0x0101010101010101U * byte, 1);
}

/* Makes the compiler finish writing an object that nothing reads. */
ALWAYS_INLINE void keep_in_memory(const void *object)
{
    __asm__ volatile("" : : "r"(object) : "memory");
}
