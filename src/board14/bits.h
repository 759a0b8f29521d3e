/* Sets of squares on the large board. The operators &, |, ^ and ~ work on them directly.
 * The two CPU paths pass a Bits by value differently, so only inline functions may do so. */
#pragma once

#include "model/square.h"
#include "tables/tables.h"

#ifdef FOURFOLD_AVX2
#include <immintrin.h>
#endif

#define NO_BITS ((Bits){0, 0, 0, 0})

ALWAYS_INLINE Bits only(unsigned square)
{
    return ff_tables14.square[square];
}

ALWAYS_INLINE bool contains(const Bits *set, unsigned square)
{
    uint64_t word;
    memcpy(&word, (const char *)set + sizeof word * (square / 64), sizeof word);
    return word >> square % 64 & 1;
}

#ifdef FOURFOLD_AVX2

ALWAYS_INLINE bool intersect(Bits a, Bits b)
{
    return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

/* The number of squares in each of the four words. */
ALWAYS_INLINE Bits count_by_word(Bits set)
{
    /* Looks up the count of each half byte, then sums the bytes of each word. */
    __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1, 2, 1,
                                     2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    __m256i low = _mm256_shuffle_epi8(table, (__m256i)(set & 0x0F0F0F0F0F0F0F0FU));
    __m256i high = _mm256_shuffle_epi8(table, (__m256i)(set >> 4 & 0x0F0F0F0F0F0F0F0FU));
    return (Bits)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

ALWAYS_INLINE Bits rotate_words_up(Bits set)
{
    return (Bits)_mm256_permute4x64_epi64((__m256i)set, _MM_SHUFFLE(2, 1, 0, 3));
}

ALWAYS_INLINE Bits rotate_words_down(Bits set)
{
    return (Bits)_mm256_permute4x64_epi64((__m256i)set, _MM_SHUFFLE(0, 3, 2, 1));
}

/* A bit for each word that is not 0. */
ALWAYS_INLINE unsigned words_in(Bits set)
{
    return 0xFU ^ (unsigned)_mm256_movemask_pd((__m256d)(set == 0));
}

enum { BITS_PER_RANK = 2 };

/* BITS_PER_RANK bits for each rank that has a square in the set. */
ALWAYS_INLINE uint32_t ranks_in(Bits set)
{
    return ~(uint32_t)_mm256_movemask_epi8(
        _mm256_cmpeq_epi16((__m256i)set, _mm256_setzero_si256()));
}

ALWAYS_INLINE Bits on_every_rank(unsigned files)
{
    return (Bits)_mm256_set1_epi16((short)files);
}

#else

ALWAYS_INLINE bool intersect(Bits a, Bits b)
{
    Bits both = a & b;
    return both[0] | both[1] | both[2] | both[3];
}

ALWAYS_INLINE Bits count_by_word(Bits set)
{
    /* Sums neighbours: pairs of bits, half bytes, bytes, and so on up to the word. */
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    set = (set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    set += set >> 8;
    set += set >> 16;
    return (set + (set >> 32)) & 0x7F;
}

ALWAYS_INLINE Bits rotate_words_up(Bits set)
{
    return (Bits){set[3], set[0], set[1], set[2]};
}

ALWAYS_INLINE Bits rotate_words_down(Bits set)
{
    return (Bits){set[1], set[2], set[3], set[0]};
}

ALWAYS_INLINE unsigned words_in(Bits set)
{
    return (unsigned)((set[0] != 0) | (set[1] != 0) << 1 | (set[2] != 0) << 2 | (set[3] != 0) << 3);
}

enum { BITS_PER_RANK = 1 };

ALWAYS_INLINE uint32_t ranks_in(Bits set)
{
    /* Files 14 and 15 are in no line, so adding carries into bit 15 and no further. */
    Bits flags = (set + 0x7FFF7FFF7FFF7FFFU) >> 15 & 0x0001000100010001U;
    /* Each word has four flags, 16 bits apart. Merge the words, then close the gaps. */
    uint64_t gathered = flags[0] | flags[1] << 4 | flags[2] << 8 | flags[3] << 12;
    return (uint32_t)(gathered | gathered >> 15 | gathered >> 30 | gathered >> 45) & 0xFFFF;
}

ALWAYS_INLINE Bits on_every_rank(unsigned files)
{
    /* The product repeats the 16 bits four times. */
    uint64_t word = (files & 0xFFFF) * 0x0001000100010001U;
    return (Bits){word, word, word, word};
}

#endif

ALWAYS_INLINE bool any(Bits set)
{
    return intersect(set, set);
}

ALWAYS_INLINE unsigned sum_of_words(Bits counts)
{
    return (unsigned)(counts[0] + counts[1] + counts[2] + counts[3]);
}

ALWAYS_INLINE unsigned count_squares(Bits set)
{
    return sum_of_words(count_by_word(set));
}

/* Moves every square by a king's step. What leaves the board lands in the grid's margin, or is
 * lost. */
ALWAYS_INLINE Bits shifted(Bits set, int step)
{
    if (step == 1 || step == -1) { /* The margin's two files keep this within a word. */
        return step > 0 ? set << 1 : set >> 1;
    }
    /* The bits that leave one word enter its neighbour. */
    if (step > 0) {
        return set << step | rotate_words_up(set) >> (64 - step);
    }
    return set >> -step | rotate_words_down(set) << (64 + step);
}

/* The files that the set has on one rank. */
ALWAYS_INLINE unsigned files_on_rank(const Bits *set, int rank)
{
    uint64_t word;
    memcpy(&word, (const char *)set + sizeof word * ((unsigned)rank / 4), sizeof word);
    return word >> 16 * ((unsigned)rank % 4) & 0xFFFF;
}

/* Visits a set's squares in rising order:
 *     for (Walk walk = walk_over(set); step_on(&walk);) use(walk.square); */
typedef struct {
    const Bits *set;
    uint64_t word;
    unsigned words_left, base, square;
} Walk;

ALWAYS_INLINE Walk begin_walk(const Bits *set)
{
    return (Walk){set, 0, words_in(*set), 0, 0};
}

/* The copy of the set lives as long as the block that the walk is declared in. */
#define walk_over(set) begin_walk((const Bits[]){set})

ALWAYS_INLINE bool step_on(Walk *walk)
{
    if (!walk->word) {
        if (!walk->words_left) {
            return false;
        }
        size_t index = lowest_bit(walk->words_left);
        walk->words_left &= walk->words_left - 1;
        walk->base = 64 * (unsigned)index;
        memcpy(&walk->word, (const char *)walk->set + sizeof walk->word * index, sizeof walk->word);
    }
    walk->square = walk->base + lowest_bit(walk->word);
    walk->word &= walk->word - 1;
    return true;
}

/* NO_SQUARE for an empty set. */
ALWAYS_INLINE unsigned first_square(Bits set)
{
    Walk walk = walk_over(set);
    return step_on(&walk) ? walk.square : NO_SQUARE;
}
