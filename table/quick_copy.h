/* Copying text that seldom needs escapes, sixteen bytes at a time and with few branches. */
#ifndef TABLE_QUICK_COPY_H
#define TABLE_QUICK_COPY_H

#include "table/support.h"

#include <string.h>

/* Sixteen bytes, and the same as two words. Comparing the bytes gives -1 in each that matches. */
typedef signed char Bytes16 __attribute__((vector_size(16)));
typedef uint64_t Words2 __attribute__((vector_size(16)));

/* Copies the first and the last `width` bytes, which overlap, and returns each in a half. */
static inline Words2 copy_ends(char *into, const char *text, size_t length, size_t width)
{
    uint64_t first = 0x6161616161616161; /* letters, which need no escape */
    uint64_t last = first;
    memcpy(&first, text, width);
    memcpy(&last, text + length - width, width);
    memcpy(into, text, width);
    memcpy(into + length - width, text + length - width, width);
    return (Words2){first, last};
}

/* Copies two to eight bytes, which covers most moves, with no branch on their number: a pair that
 * would pass the end is moved back, and overlaps the one before. Returns the four pairs. */
static inline Words2 copy_pairs(char *into, const char *text, size_t length)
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
    return (Words2){all, all};
}

/* Copies the text, and returns false if `special` marks any of its bytes. */
static inline __attribute__((always_inline)) bool
copy_unless(Bytes16 (*special)(Bytes16 bytes), char *into, const char *text, size_t length)
{
    Bytes16 marks = {0};
    if (length > sizeof(Bytes16)) {
        for (size_t next = 0; next < length; next += sizeof(Bytes16)) {
            /* The last block overlaps the one before, so that nothing past the end is read. */
            size_t at = ft_min(next, length - sizeof(Bytes16));
            Bytes16 bytes;
            memcpy(&bytes, text + at, sizeof bytes);
            memcpy(into + at, &bytes, sizeof bytes);
            marks |= special(bytes);
        }
    } else if (length > 8) {
        marks = special((Bytes16)copy_ends(into, text, length, 8));
    } else if (length >= 2) {
        marks = special((Bytes16)copy_pairs(into, text, length));
    } else if (length == 1) {
        marks = special((Bytes16)copy_ends(into, text, length, 1));
    }
    return (((Words2)marks)[0] | ((Words2)marks)[1]) == 0;
}

#endif
