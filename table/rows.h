/* What the writers of rows share. */
#ifndef TABLE_ROWS_H
#define TABLE_ROWS_H

#include "table/columns.h"
#include "table/tag_values.h"

typedef void RowGiver(const fourfold_columns *columns, Row *row);

/* fourfold_columns_rows, with the rows of plies given by `give_ply_row`. */
bool ft_give_rows(const fourfold_columns *columns, const fourfold_entry *entry, fourfold_sink *sink,
                  RowGiver *give_ply_row);

/* Whether the column's key is one that only the other board has. */
static inline bool is_for_other_board(const Column *column, const Row *row)
{
    return column->key && column->key->info.board && column->key->info.board != row->board;
}

/* The whole state has only the keys of its own board and variant. */
static inline bool is_left_out(const fourfold_columns *columns, const Column *column,
                               const Row *row)
{
    return columns->nested && (is_for_other_board(column, row) ||
                               (column->key && column->key->applies && !column->key->applies(row)));
}

static inline void give_tag(Row *row, fourfold_type type, const char *value)
{
    int64_t rating = 0;
    if (type == FOURFOLD_TYPE_TEXT) {
        give_text(row, value);
    } else if (ft_read_rating(value, &rating)) {
        give_integer(row, rating);
    } else {
        give_null(row);
    }
}

static inline void give_value(const fourfold_columns *columns, size_t index, Row *row)
{
    const Column *column = &columns->columns[index];
    if (!column->key) {
        give_tag(row, column->type,
                 row->tags ? row->tags[index]
                           : fourfold_record_tag(row->entry->record, column->name));
    } else if (is_for_other_board(column, row) || column->key->needs & row->lacking) {
        give_null(row);
    } else {
        column->key->give(row);
    }
}

#endif
