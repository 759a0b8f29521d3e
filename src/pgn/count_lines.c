#include "pgn/count_lines.h"

#include "base/scan.h"

uint64_t ff_count_lines(Slice text)
{
    const char *at = text.data;
    const char *end = slice_end(text);
    uint64_t lines = 0;
    for (;; at += BLOCK_BYTES) {
        bool is_whole = end - at > BLOCK_BYTES;
        if (!is_whole && end - at < BLOCK_BYTES / 4) {
            break;
        }
        Block block = load_block(at, LIKELY(is_whole) ? at + BLOCK_BYTES : end);
        Block next = load_block(at + 1, LIKELY(is_whole) ? at + 1 + BLOCK_BYTES : end);
        /* A CR counts only if no LF follows it. */
        lines += count_bits(block_mask((block == '\n') | ((block == '\r') & (next != '\n'))));
        if (!is_whole) {
            return lines;
        }
    }
    for (; at < end; at++) {
        lines += *at == '\n' || (*at == '\r' && peek(at + 1, end) != '\n');
    }
    return lines;
}
