/* Copying text that seldom needs escapes, sixteen bytes at a time and with few branches. */
#ifndef TABLE_QUICK_COPY_H
#define TABLE_QUICK_COPY_H

#include "table/support.h"

#include <string.h>

typedef signed char Lanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* Copies the first and the last `width` bytes, which overlap, and returns each in a half. */
static inline Halves copy_ends(char *into, const char *text, size_t length, size_t width)
{
    uint64_t first = 0x6161616161616161; /* letters, which need no care */
    uint64_t last = first;
    memcpy(&first, text, width);
    memcpy(&last, text + length - width, width);
    memcpy(into, text, width);
    memcpy(into + length - width, text + length - width, width);
    return (Halves){first, last};
}

/* Copies two to eight bytes, which covers most moves, with no branch on their number. */
static inline Halves copy_pairs(char *into, const char *text, size_t length)
{
    uint64_t all = 0;
#pragma GCC unroll 4
    for (size_t next = 0; next < 8; next += 2) {
        size_t at = ft_min(next, length - 2);
        uint16_t pair;
        memcpy(&pair, text + at, sizeof pair);
        memcpy(into + at, &pair, sizeof pair);
        all = all << 16 | pair;
    }
    return (Halves){all, all};
}

/* Copies the text, and returns false if `special` marks any of its bytes. */
static inline __attribute__((always_inline)) bool
copy_unless(Lanes (*special)(Lanes bytes), char *into, const char *text, size_t length)
{
    Lanes marks = {0};
    if (length > sizeof(Lanes)) {
        for (size_t next = 0; next < length; next += sizeof(Lanes)) {
            size_t at = ft_min(next, length - sizeof(Lanes));
            Lanes bytes;
            memcpy(&bytes, text + at, sizeof bytes);
            memcpy(into + at, &bytes, sizeof bytes);
            marks |= special(bytes);
        }
    } else if (length > 8) {
        marks = special((Lanes)copy_ends(into, text, length, 8));
    } else if (length >= 2) {
        marks = special((Lanes)copy_pairs(into, text, length));
    } else if (length == 1) {
        marks = special((Lanes)copy_ends(into, text, length, 1));
    }
    return (((Halves)marks)[0] | ((Halves)marks)[1]) == 0;
}

#endif
