#ifndef ARCHIVE_COLUMNS_H
#define ARCHIVE_COLUMNS_H

#include "table/keys.h"

typedef struct Column {
    const char *name;
    size_t name_length;
    const Key *key; /* NULL for a tag */
    fourfold_type type;
} Column;

struct fourfold_columns {
    fourfold_per per;
    uint32_t fen_flags;
    uint32_t needs;
    uint32_t small_board_needs; /* without those of the keys that it does not have */
    bool nested;                /* leave out the keys of the other board */
    bool keep_rejected;
    fourfold_buffer names;
    size_t count;
    Column columns[];
};

#endif
