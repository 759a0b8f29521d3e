/* The short cut through ordinary movetext: past spaces, move numbers and comments to the next
 * word, by bit masks of a window of the text. Whatever it declines is left to the lexer. */
#pragma once

#include "base/scan.h"
#include "replay/replay.h"

enum {
    WINDOW_BYTES = 64,
    QUICK_WORD_BYTES = 16 /* this many can be read from the start of a quick word */
};

typedef struct {
    const char *at, *end;
    const char *limit; /* a window, and a word that starts in it, can be read from before here */
    const char *window;
    uint64_t spaces, digits, closing_braces;
    uint64_t starts; /* what is no space, digit or dot; and the last byte, to stop a search */
} QuickReader;

/* Moves the window to `at`. False if the text is too near its end. */
ALWAYS_INLINE bool move_window(QuickReader *reader)
{
    if (UNLIKELY(reader->at >= reader->limit)) {
        return false;
    }
    uint64_t dots = 0;
    reader->window = reader->at;
    reader->spaces = reader->digits = reader->closing_braces = 0;
#pragma GCC unroll 4
    for (size_t offset = 0; offset < WINDOW_BYTES; offset += BLOCK_BYTES) {
        Block block;
        memcpy(&block, reader->window + offset, sizeof block);
        reader->spaces |= (uint64_t)block_mask((block == ' ') | (block == '\n') | (block == '\r'))
                          << offset;
        reader->digits |= (uint64_t)block_mask(is_between(block, '0', '9')) << offset;
        reader->closing_braces |= (uint64_t)block_mask(block == '}') << offset;
        dots |= (uint64_t)block_mask(block == '.') << offset;
    }
    uint64_t last = (uint64_t)1 << (WINDOW_BYTES - 1);
    reader->starts = ~(reader->spaces | reader->digits | dots) | last;
    reader->spaces &= ~last;
    return true;
}

/* False if there is too little text for the short cut. */
ALWAYS_INLINE bool start_quick_reader(QuickReader *reader, const Replay *replay)
{
    const Lexer *lexer = &replay->lexer;
    size_t margin = WINDOW_BYTES + QUICK_WORD_BYTES;
    bool has_room = (size_t)(replay->readable_end - lexer->at) > margin;
    *reader = (QuickReader){.at = lexer->at,
                            .end = lexer->end,
                            .limit = has_room ? replay->readable_end - margin : lexer->at};
    return move_window(reader);
}

/* Sets `word` to what stands next after any comments, up to a space. False if that needs the
 * lexer. `at` is moved past the comments, but not past the word; it stays within the window. */
ALWAYS_INLINE bool next_quick_word(QuickReader *reader, Slice *word)
{
    for (;;) {
        size_t offset = (size_t)(reader->at - reader->window);
        /* Bit N of a mask is byte N of the window, so a shift and a bit scan find the next one. */
        size_t start = offset + lowest_bit(reader->starts >> offset);
        const char *first = reader->window + start;
        if (*first != '{') {
            if (LIKELY(reader->spaces >> start)) {
                *word = (Slice){first, lowest_bit(reader->spaces >> start)};
                /* Digits that run into the word are no move number: think of 1-0. */
                return LIKELY(slice_end(*word) <= reader->end) &&
                       LIKELY(!(reader->digits << 1 >> start & 1));
            }
            if (offset == 0 || !move_window(reader)) {
                return false;
            }
            continue;
        }
        if (first >= reader->end) {
            return false;
        }
        uint64_t closing = reader->closing_braces >> start;
        const char *close =
            closing ? first + lowest_bit(closing) : find_char(first, reader->end, '}');
        if (UNLIKELY(close >= reader->end)) {
            return false;
        }
        reader->at = close + 1;
        /* Half a window holds a move with its clock. */
        if (reader->at - reader->window > WINDOW_BYTES / 2 && !move_window(reader)) {
            return false;
        }
    }
}
