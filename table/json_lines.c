/* JSON Lines. The rows of a game's plies differ only in some values, so the text around those is
 * written once, as a template, and copied. */
#include "table/quick_copy.h"
#include "table/rows.h"

enum { BLOCK = 32, LONGEST_SHORTCUT = 160 };

/* `length` bytes of the template's text, and then a column's value. The last gap has no value. */
typedef struct Gap {
    size_t length;
    size_t column;
    Shortcut shortcut;
} Gap;

typedef struct RowTemplate {
    fourfold_json json;
    fourfold_buffer text; /* has room for a block past its end */
    fourfold_buffer gaps;
    size_t last_gap; /* where it is in the text */
} RowTemplate;

static void add_gap(RowTemplate *template, size_t column, Shortcut shortcut)
{
    Gap gap = {template->text.length - template->last_gap, column, shortcut};
    fourfold_buffer_append(&template->gaps, &gap, sizeof gap);
    template->last_gap = template->text.length;
}

static void make_template(RowTemplate *template, const fourfold_columns *columns, Row *row)
{
    fourfold_buffer *out = template->json.out;
    template->json.out = &template->text;
    give_open(row, '{');
    for (size_t i = 0; i < columns->count; i++) {
        const Column *column = &columns->columns[i];
        if (is_left_out(columns, column, row)) {
            continue;
        }
        row->sink->key(row->sink, column->name, column->name_length);
        if (column->key && column->key->needs & (NEEDS_PLY | NEEDS_POSITION)) {
            add_gap(template, i, column->key->shortcut);
            template->json.comma = true;
        } else {
            give_value(columns, i, row);
        }
    }
    give_close(row, '}');
    add_gap(template, columns->count, NO_SHORTCUT);
    row->failed |= !ft_reserve(&template->text, BLOCK) || template->gaps.failed;
    template->json.out = out;
    template->json.lines = false;
}

/* Copies whole blocks, so it may write past `length`; what follows overwrites that. */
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

static inline Bytes16 no_byte(Bytes16 bytes)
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
static inline char *put_by_shortcut(char *at, Shortcut shortcut, Row *row)
{
    switch (shortcut) {
    case SHORTCUT_PLY:
        return ft_write_integer(at, (int64_t)row->ply);
    case SHORTCUT_PLAYER:
        return quote(at, copy_word(at + 1, player_of(row)));
    case SHORTCUT_MOVE:
        return quote(at, copy_word(at + 1, fourfold_tree_notation(row->tree, row->node)));
    case SHORTCUT_COORDINATES:
        return quote(at, fourfold_tree_coordinates(row->tree, row->node, at + 1, LONGEST_SHORTCUT));
    case SHORTCUT_FEN:
        return row->board == FOURFOLD_BOARD_8 && row->position
                   ? quote(at, fourfold_position_fen(row->position, row->fen_flags, at + 1,
                                                     LONGEST_SHORTCUT))
                   : NULL;
    case SHORTCUT_CLOCK:
        return put_integer_if(at, row->annotation.has_clock, row->annotation.clock);
    case SHORTCUT_EVAL:
        return put_integer_if(at, row->annotation.has_eval, row->annotation.eval);
    case SHORTCUT_MATE:
        return put_integer_if(at, row->annotation.has_mate, row->annotation.mate);
    default:
        return NULL;
    }
}

static void give_ply_row(const fourfold_columns *columns, Row *row)
{
    RowTemplate *template = (RowTemplate *)row->sink;
    if (template->gaps.length == 0) {
        make_template(template, columns, row);
    }
    fourfold_buffer *out = template->json.out;
    size_t room = template->text.length + BLOCK + columns->count * (LONGEST_SHORTCUT + 2);
    char *at = row->failed ? NULL : ft_reserve(out, room);
    const char *text = template->text.data;
    for (const Gap *gap = (const Gap *)(void *)template->gaps.data; at; text += gap++->length) {
        at = copy_blocks(at, text, gap->length);
        char *end = put_by_shortcut(at, gap->shortcut, row);
        if (!end) {
            out->length = (size_t)(at - out->data);
            if (gap->column == columns->count) {
                break;
            }
            template->json.comma = false;
            give_value(columns, gap->column, row);
            end = ft_reserve(out, room);
        }
        at = end;
    }
}

void fourfold_json_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                        fourfold_buffer *out)
{
    RowTemplate template = {.json = fourfold_json_sink(out)};
    template.json.lines = true;
    if (!ft_give_rows(columns, entry, &template.json.sink, give_ply_row)) {
        out->failed = true;
    }
    fourfold_buffer_free(&template.text);
    fourfold_buffer_free(&template.gaps);
}
