#ifndef TABLE_COLUMNS_H
#define TABLE_COLUMNS_H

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
    bool are_chosen;             /* by the user, and not the usual ones */
    bool shows_only_before;      /* of a ply's two positions */
    fourfold_openings *openings; /* its own; without one, `eco` and `opening` are null */
    fourfold_buffer names;
    size_t count;
    Column columns[];
};

/* The tag that the user has named as this column, or NULL. An unknown key does not count. */
const char *ft_chosen_tag(const fourfold_columns *columns, size_t index);

#endif
