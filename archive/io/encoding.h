/* UTF-16 and UTF-32: what it takes to turn decoded text back into the bytes that it was. */
#ifndef ARCHIVE_ENCODING_H
#define ARCHIVE_ENCODING_H

#include "common.h"

enum { LONGEST_UNIT = 4 };

typedef struct Encoding {
    const char *name;
    const char *mark;
    size_t unit;
    bool big_endian;
} Encoding;

/* A unit that was no character, and was read as U+FFFD. */
typedef struct Replaced {
    uint64_t offset; /* in the decoded text */
    char bytes[LONGEST_UNIT];
} Replaced;

/* Of one text. */
typedef struct Decoding {
    const Encoding *encoding; /* NULL if the text is the file's own bytes */
    bool marked;
    bool keeps_replaced;
    fourfold_buffer replaced; /* in order */
    size_t passed;            /* how many of those are no longer needed */
} Decoding;

/* Says that no text before this offset will be restored. */
void fa_decoding_pass(Decoding *decoding, uint64_t offset);
/* Appends the bytes that were decoded to `text`, which is whole characters from `offset` on. */
void fa_decoding_restore(const Decoding *decoding, uint64_t offset, const char *text, size_t length,
                         fourfold_buffer *out);

#endif
