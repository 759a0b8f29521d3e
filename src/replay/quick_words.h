/* The short cut through ordinary movetext: past spaces, move numbers and comments to the next
 * word, with no branch on their lengths. Whatever it declines is left to the lexer. */
#pragma once

#include "base/scan.h"
#include "replay/replay.h"

/* This many bytes can be read from the start of a quick word. */
enum { QUICK_WORD_BYTES = 16 };

typedef struct {
    const char *at, *end;
    const char *limit; /* a block, and a word that starts in it, can be read from before here */
    Block space, line_feed, carriage_return, dot, below_digits, above_digits, closing_brace;
} QuickReader;

ALWAYS_INLINE QuickReader quick_reader(const Replay *replay)
{
    const Lexer *lexer = &replay->lexer;
    size_t margin = BLOCK_BYTES + QUICK_WORD_BYTES;
    bool has_room = (size_t)(replay->readable_end - lexer->at) > margin;
    return (QuickReader){
        lexer->at,       lexer->end,          has_room ? replay->readable_end - margin : lexer->at,
        held_block(' '), held_block('\n'),    held_block('\r'),
        held_block('.'), held_block('0' - 1), held_block('9' + 1),
        held_block('}')};
}

/* Sets `word` to what stands next after any comments, up to a space. False if that needs the
 * lexer. `at` is moved past the comments, but not past the word. */
ALWAYS_INLINE bool next_quick_word(QuickReader *reader, Slice *word)
{
    while (LIKELY(reader->at < reader->limit)) {
        Block block;
        memcpy(&block, reader->at, sizeof block);
        uint64_t spaces = block_mask((block == reader->space) | (block == reader->line_feed) |
                                     (block == reader->carriage_return));
        uint64_t digits =
            block_mask((block > reader->below_digits) & (block < reader->above_digits));
        size_t start = lowest_bit(~(spaces | digits | block_mask(block == reader->dot)));
        const char *first = reader->at + start;
        if (*first != '{') {
            *word = (Slice){first, lowest_bit(spaces >> start | (uint64_t)1 << 40)};
            /* Digits that run into the word are no move number: think of 1-0. */
            return LIKELY((ptrdiff_t)word->length <= reader->end - first) &&
                   LIKELY(!(digits << 1 >> start & 1));
        }
        if (first >= reader->end) {
            return false;
        }
        uint64_t closing = (uint64_t)block_mask(block == reader->closing_brace) >> start;
        const char *close =
            closing ? first + lowest_bit(closing) : find_char(first, reader->end, '}');
        if (UNLIKELY(close >= reader->end)) {
            return false;
        }
        reader->at = close + 1;
    }
    return false;
}
