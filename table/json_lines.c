/* JSON Lines. The rows of a game's plies differ only in some values, so the text around those is
 * written once, as a stencil, and copied. */
#include "table/quick_copy.h"
#include "table/rows.h"

enum { BLOCK = 32, LONGEST_PLAIN = 160 };

/* So much of the stencil's text, and then a column's value; the last gap has none. */
typedef struct Gap {
    size_t length;
    size_t column;
    Plain plain;
} Gap;

typedef struct Stencil {
    fourfold_json json;
    fourfold_buffer text; /* has room for a block past its end */
    fourfold_buffer gaps;
    size_t last_gap; /* where it is in the text */
} Stencil;

static void add_gap(Stencil *stencil, size_t column, Plain plain)
{
    Gap gap = {stencil->text.length - stencil->last_gap, column, plain};
    fourfold_buffer_append(&stencil->gaps, &gap, sizeof gap);
    stencil->last_gap = stencil->text.length;
}

static void cut_stencil(Stencil *stencil, const fourfold_columns *columns, Row *row)
{
    fourfold_buffer *out = stencil->json.out;
    stencil->json.out = &stencil->text;
    give_open(row, '{');
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = &columns->columns[i];
        if (columns->nested && is_foreign(column, row)) {
            continue;
        }
        row->sink->key(row->sink, column->name, column->name_length);
        if (column->key && column->key->needs & (NEEDS_PLY | NEEDS_POSITION)) {
            add_gap(stencil, i, column->key->plain);
            stencil->json.comma = true;
        } else {
            give_value(columns, i, row);
        }
    }
    give_close(row, '}');
    add_gap(stencil, columns->count, NOT_PLAIN);
    row->failed |= !ft_reserve(&stencil->text, BLOCK) || stencil->gaps.failed;
    stencil->json.out = out;
    stencil->json.lines = false;
}

static inline char *copy_blocks(char *into, const char *text, size_t length)
{
    size_t at = 0;
    do {
        memcpy(into + at, text + at, BLOCK);
    } while ((at += BLOCK) < length);
    return into + length;
}

static inline char *put_integer_if(char *at, bool known, int64_t value)
{
    memcpy(at, "null", sizeof "null");
    return known ? ft_write_integer(at, value) : at + strlen("null");
}

/* The text has been written after the place of its opening quote. */
static inline char *quote(char *at, size_t length)
{
    at[0] = at[length + 1] = '"';
    return length ? at + length + 2 : NULL;
}

static inline Lanes no_byte(Lanes bytes)
{
    return bytes & 0;
}

static inline size_t copy_word(char *into, const char *word)
{
    size_t length = strlen(word);
    copy_unless(no_byte, into, word, length);
    return length;
}

/* Writes a value that needs no escape, and returns its end; or NULL, to leave it to the key. */
static inline char *put_plain(char *at, Plain plain, Row *row)
{
    switch (plain) {
    case PLAIN_PLY:
        return ft_write_integer(at, (int64_t)row->ply);
    case PLAIN_PLAYER:
        return quote(at, copy_word(at + 1, player_of(row)));
    case PLAIN_MOVE:
        return quote(at, copy_word(at + 1, fourfold_tree_notation(row->tree, row->node)));
    case PLAIN_COORDINATES:
        return quote(at, fourfold_move_coordinates(fourfold_tree_move(row->tree, row->node), at + 1,
                                                   LONGEST_PLAIN));
    case PLAIN_FEN:
        return row->board == FOURFOLD_BOARD_8 && row->position
                   ? quote(at, fourfold_position_fen(row->position, row->fen_flags, at + 1,
                                                     LONGEST_PLAIN))
                   : NULL;
    case PLAIN_CLOCK:
        return put_integer_if(at, row->annotation.has_clock, row->annotation.clock);
    case PLAIN_EVAL:
        return put_integer_if(at, row->annotation.has_eval, row->annotation.eval);
    case PLAIN_MATE:
        return put_integer_if(at, row->annotation.has_mate, row->annotation.mate);
    default:
        return NULL;
    }
}

static void give_ply_row(const fourfold_columns *columns, Row *row)
{
    Stencil *stencil = (Stencil *)row->sink;
    if (row->ply == 1) {
        cut_stencil(stencil, columns, row);
    }
    fourfold_buffer *out = stencil->json.out;
    size_t room = stencil->text.length + BLOCK + columns->count * (LONGEST_PLAIN + 2);
    char *at = row->failed ? NULL : ft_reserve(out, room);
    const char *text = stencil->text.data;
    for (const Gap *gap = (const Gap *)(void *)stencil->gaps.data; at; text += gap++->length) {
        at = copy_blocks(at, text, gap->length);
        char *end = put_plain(at, gap->plain, row);
        if (!end) {
            out->length = (size_t)(at - out->data);
            if (gap->column == columns->count) {
                break;
            }
            stencil->json.comma = false;
            give_value(columns, gap->column, row);
            end = ft_reserve(out, room);
        }
        at = end;
    }
}

void fourfold_json_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                        fourfold_buffer *out)
{
    Stencil stencil = {.json = fourfold_json_sink(out)};
    stencil.json.lines = true;
    if (!ft_give_rows(columns, entry, &stencil.json.sink, give_ply_row)) {
        out->failed = true;
    }
    fourfold_buffer_free(&stencil.text);
    fourfold_buffer_free(&stencil.gaps);
}
