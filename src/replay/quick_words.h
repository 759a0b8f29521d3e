/* The short cut through ordinary movetext: past spaces, move numbers and comments to the next
 * word, with no branch on their lengths. Whatever it declines is left to the lexer. */
#pragma once

#include "base/scan.h"
#include "replay/replay.h"

/* Sets `word` to what stands next, up to a space. False if that needs the lexer. Comments are
 * passed over, and `*at` with them, unless they are to be kept. */
ALWAYS_INLINE bool next_quick_word(const char **at, const char *end, bool keeps_comments,
                                   Slice *word)
{
    while (end - *at >= BLOCK_BYTES + 8) {
        Block block = load_block(*at, end);
        Block spaces = (block == ' ') | (block == '\n') | (block == '\r');
        uint64_t digits = block_mask((block >= '0') & (block <= '9'));
        uint64_t fillers = block_mask(spaces | (block == '.')) | digits;
        unsigned start = lowest_bit(~fillers);
        uint64_t rest = (uint64_t)block_mask(spaces) >> start;
        if ((*at)[start] != '{') {
            *word = (Slice){*at + start, lowest_bit(rest | 1U << 31)};
            /* Digits that run into the word are no move number: think of 1-0. */
            return rest && !(digits << 1 >> start & 1);
        }
        const char *close = find_char(*at + start + 1, end, '}');
        if (keeps_comments || close == end)
            return false;
        *at = close + 1;
    }
    return false;
}
