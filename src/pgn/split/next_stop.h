/* Passing over the part of the moves in which no game can end. */
#pragma once

#include "pgn/split/state.h"

/* The next byte that could begin a header, a comment or a blank line, or be part of a result.
 * Comments in braces are passed over in bulk, unless they hold a line break or another brace. */
ALWAYS_INLINE const char *find_next_stop(const char *at, const char *end)
{
    uint64_t in_comment = 0;
    for (; at < end; at += BLOCK_BYTES) {
        bool is_whole = end - at > BLOCK_BYTES;
        Block block = load_block(at, LIKELY(is_whole) ? at + BLOCK_BYTES : end);
        Block next = load_block(at + 1, LIKELY(is_whole) ? at + 1 + BLOCK_BYTES : end);
        uint64_t opens = block_mask(block == '{');
        uint64_t closes = block_mask(block == '}');
        uint64_t breaks = block_mask(is_between(block, '\n', '\r'));
        /* A bare `block` finds the bytes beyond ASCII. `| 8` makes `"` equal `*`, and `| 1` makes
         * `0` equal `1`, as in 1-0 and 0-1. */
        uint64_t marks = block_mask(
            block | (block == '[') | (block == ';') | (block == '%') | ((block | 8) == '*') |
            (block == '/') | ((block == '-') & ((next | 1) == '1')) |
            ((block == '\n') & (next <= ' ')) | ((block == '\r') & (next == '\r')));
        /* Subtracting borrows from each opening brace up to its closing one. */
        uint64_t inside = closes - opens - in_comment;
        uint64_t found = ((opens | marks) & ~inside) | ((closes | breaks) & inside);
        if (found || !is_whole) {
            unsigned first = found ? lowest_bit(found) : (unsigned)(end - at);
            /* Whether the byte before that one is in a comment. */
            in_comment = (inside << 1 | in_comment) >> first & 1;
            at += first;
            break;
        }
        in_comment = inside >> 63;
    }
    /* A stop inside a comment goes back to its `{`. */
    while (in_comment) {
        in_comment = *--at != '{';
    }
    return at;
}

/* The slower way, which counts the open variations in `*depth`. It stops at the line break before a
 * new first move, and at any byte that is not plain. */
static inline const char *find_next_stop_counting(const char *at, const char *end, size_t *depth)
{
    for (; at < end; at++) {
        uint32_t c = (unsigned char)*at;
        if (c == '(' || c == ')') {
            *depth = c == '(' ? *depth + 1 : *depth - (*depth > 0);
        } else if (is_line_break(c)
                       ? *depth == 0 && is_first_move(ff_skip_blanks(at + 1, end), end)
                       : !is_lower(c) && !is_upper(c) && !is_digit(c) && c != ' ' && c != '.') {
            break;
        }
    }
    return at;
}
