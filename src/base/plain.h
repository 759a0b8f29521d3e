/* The short cut for text that needs no care, as most tags and comments are. */
#pragma once

#include "base/text.h"

/* Copies the text to `out`, and returns whether it is plain: ASCII from the space to `z`, with no
 * quote or backslash, and no two spaces in a row. If not, what `out` holds means nothing. */
ALWAYS_INLINE bool copy_if_plain(char *out, Slice text)
{
    typedef signed char Bytes __attribute__((vector_size(16)));
    typedef uint64_t Words __attribute__((vector_size(16)));
    if (text.length < 8) {
        bool is_plain = true;
        char last = 0;
        for (size_t i = 0; i < text.length; last = out[i++]) {
            char c = out[i] = text.data[i];
            is_plain &=
                (c >= ' ') & (c <= 'z') & (c != '"') & (c != '\\') & ((c != ' ') | (last != ' '));
        }
        return is_plain;
    }
    /* Two words at a time. Each overlaps the one before, so that no pair of bytes is parted. */
    size_t last = text.length - 8;
    Words faults = {0, 0};
    for (size_t first = 0, second;; first = second + 7 < last ? second + 7 : last) {
        second = first + 7 < last ? first + 7 : last;
        Words words = {load_word(text.data + first), load_word(text.data + second)};
        store_word(out + first, words[0]);
        store_word(out + second, words[1]);
        Bytes bytes = (Bytes)words;
        Words spaces = (Words)(bytes == ' ');
        faults |= (Words)((bytes < ' ') | (bytes > 'z') | (bytes == '"') | (bytes == '\\')) |
                  (spaces & spaces >> 8);
        if (second == last) {
            return !(faults[0] | faults[1]);
        }
    }
}
