/* Finding where the words of movetext start, 64 bytes at a time and with no branch on the text.
 * Spaces, dots, move numbers and comments in braces are passed over. Bit N of a mask stands for
 * byte N. */
#pragma once

#include "base/scan.h"
#include "replay/replay.h"

enum {
    STRIDE_BYTES = 64,
    SPARE_STARTS = STRIDE_BYTES / 2 /* how many more than are wanted may be stored */
};

typedef struct {
    uint64_t blanks, digits, opens, closes;
} ByteClasses;

/* Each is 1 if it holds for the last byte of the stride before. */
typedef struct {
    uint64_t in_comment, in_gap, in_number;
} StrideCarry;

ALWAYS_INLINE ByteClasses classify_stride(const char *at)
{
    ByteClasses classes = {0, 0, 0, 0};
#pragma GCC unroll 4
    for (size_t offset = 0; offset < STRIDE_BYTES; offset += BLOCK_BYTES) {
        Block block;
        memcpy(&block, at + offset, sizeof block);
        Block blanks = (block == ' ') | (block == '\n') | (block == '\r') | (block == '.');
        classes.blanks |= (uint64_t)block_mask(blanks) << offset;
        classes.digits |= (uint64_t)block_mask(is_between(block, '0', '9')) << offset;
        classes.opens |= (uint64_t)block_mask(block == '{') << offset;
        classes.closes |= (uint64_t)block_mask(block == '}') << offset;
    }
    return classes;
}

/* Returns the first bytes of words. `*misfits` gets the bytes that digits run into, as in 1-0. */
ALWAYS_INLINE uint64_t starts_in_stride(const char *at, StrideCarry *carry, uint64_t *misfits)
{
    ByteClasses classes = classify_stride(at);
    /* Subtracting borrows from each opening brace up to its closing one. */
    uint64_t inside = (classes.closes - classes.opens - carry->in_comment) | classes.opens;
    uint64_t gaps = classes.blanks | (inside ^ classes.closes);
    uint64_t starts = ~gaps & (gaps << 1 | carry->in_gap);
    /* Adding carries from the first digit of a number to the byte after its last. */
    uint64_t sum = classes.digits + (starts & classes.digits) + carry->in_number;
    *misfits = sum & ~classes.digits & ~gaps;
    *carry =
        (StrideCarry){(inside & ~classes.closes) >> 63, gaps >> 63, (classes.digits & ~sum) >> 63};
    return starts & ~classes.digits;
}

/* Stores `count` offsets, and takes their bits away. Those past the last bit mean nothing. */
ALWAYS_INLINE uint64_t store_offsets(uint32_t *offsets, size_t count, uint32_t base, uint64_t bits)
{
#pragma GCC unroll 10
    for (size_t i = 0; i < count; i++) {
        offsets[i] = base + lowest_bit(bits | (uint64_t)1 << 63);
        bits &= bits - 1;
    }
    return bits;
}

/* Stores the offsets from the lexer's place at which words start, and returns how many. That is
 * `wanted` or more, unless the rest is left to the lexer. Eight bytes can be read from each. */
ALWAYS_INLINE size_t find_word_starts(const Replay *replay, size_t wanted, uint32_t *offsets)
{
    /* What a stride usually holds with a clock after each move, and what more without. */
    enum { FEW = 3, MORE = 10 };
    const char *text = replay->lexer.at;
    size_t length = (size_t)(replay->lexer.end - text);
    size_t readable = (size_t)(replay->readable_end - text);
    StrideCarry carry = {.in_gap = 1};
    size_t count = 0;
    uint64_t stops = 0;
    for (uint32_t base = 0; !stops && count < wanted && base + STRIDE_BYTES + 8 <= readable;
         base += STRIDE_BYTES) {
        uint64_t starts = starts_in_stride(text + base, &carry, &stops);
        stops |= length - base < STRIDE_BYTES ? (uint64_t)1 << (length - base) : 0;
        starts &= ~stops & (stops - 1);
        uint32_t *next = offsets + count;
        count += count_bits(starts);
        starts = store_offsets(next, FEW, base, starts);
        for (next += FEW; starts; next += MORE) {
            starts = store_offsets(next, MORE, base, starts);
        }
    }
    return count;
}
