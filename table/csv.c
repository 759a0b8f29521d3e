/* RFC 4180 CSV. A list is joined with spaces, errors and warnings show their codes, and any
 * other nested value is JSON. */
#include "table/columns.h"
#include "table/quick_copy.h"

typedef struct Csv {
    fourfold_sink sink;
    const fourfold_columns *columns;
    fourfold_buffer *out;
    fourfold_json json;
    size_t cells; /* begun in this row */
    size_t cell_start;
    fourfold_type type;
    uint32_t depth;
    bool at_code;
    bool needs_quotes;
} Csv;

static inline void put(fourfold_buffer *out, const char *text, size_t length)
{
    char *into = ft_reserve(out, length);
    if (into) {
        memcpy(into, text, length);
        out->length += length;
    }
}

static bool is_number(const char *text, size_t length)
{
    size_t digits = 0;
    size_t points = 0;
    size_t signs = text[0] == '-' || text[0] == '+';
    for (size_t i = signs; i < length; i++) {
        digits += ft_is_digit(text[i]);
        points += text[i] == '.';
    }
    return digits > 0 && points <= 1 && signs + digits + points == length;
}

/* Spreadsheets skip leading spaces before they look for a formula. */
static bool runs_as_formula(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && ft_is_space(text[at])) {
        at++;
    }
    if (at > 0 && (text[0] == '\t' || text[0] == '\r')) {
        return true;
    }
    if (at == length ||
        !(text[at] == '=' || text[at] == '@' || text[at] == '+' || text[at] == '-')) {
        return false;
    }
    return !(length == 1 && text[0] == '-') && !is_number(text + at, length - at);
}

/* Puts the cell that runs from `start` to the end in quotes. */
static void quote_cell(fourfold_buffer *out, size_t start)
{
    size_t length = out->length - start;
    size_t quotes = 0;
    if (!out->failed && memchr(out->data + start, '"', length)) {
        for (size_t i = start; i < out->length; i++) {
            quotes += out->data[i] == '"';
        }
    }
    if (!ft_reserve(out, quotes + 2)) {
        return;
    }
    char *cell = out->data + start;
    out->length += quotes + 2;
    cell[length + quotes + 1] = '"';
    for (; quotes > 0; length--) {
        char last = cell[length - 1];
        cell[length + quotes] = last;
        if (last == '"') {
            cell[length + --quotes] = last;
        }
    }
    memmove(cell + 1, cell, length);
    cell[0] = '"';
}

static inline Bytes16 needs_quotes(Bytes16 bytes)
{
    return (bytes == '"') | (bytes == ',') | (bytes == '\n') | (bytes == '\r');
}

/* Returns whether the cell needs quotes. */
static inline bool put_text(fourfold_buffer *out, const char *text, size_t length, bool opens_cell)
{
    if (opens_cell && runs_as_formula(text, length)) {
        put(out, "'", 1);
    }
    char *into = ft_reserve(out, length);
    out->length += into ? length : 0;
    return into && !copy_unless(needs_quotes, into, text, length);
}

static void end_cell(Csv *csv)
{
    if (csv->needs_quotes) {
        quote_cell(csv->out, csv->cell_start);
    }
    csv->needs_quotes = false;
}

static bool in_json(const Csv *csv)
{
    return csv->depth > 1 && (csv->type == FOURFOLD_TYPE_TAGS || csv->type == FOURFOLD_TYPE_NESTED);
}

/* Whether a plain value is to be written here; if so, it is parted from the one before. */
static bool begin_value(Csv *csv)
{
    if (csv->type == FOURFOLD_TYPE_PROBLEMS && !csv->at_code) {
        return false;
    }
    if (csv->out->length > csv->cell_start) {
        put(csv->out, " ", 1);
    }
    return true;
}

static void write_null(fourfold_sink *sink)
{
    Csv *csv = (Csv *)sink;
    if (in_json(csv)) {
        csv->json.sink.null(&csv->json.sink);
    }
}

static void write_boolean(fourfold_sink *sink, bool value)
{
    Csv *csv = (Csv *)sink;
    csv->json.sink.boolean(&csv->json.sink, value);
}

static void write_integer(fourfold_sink *sink, int64_t value)
{
    Csv *csv = (Csv *)sink;
    if (in_json(csv)) {
        csv->json.sink.integer(&csv->json.sink, value);
    } else if (begin_value(csv)) {
        ft_append_integer(csv->out, value);
    }
}

static void write_text(fourfold_sink *sink, const char *text, size_t length)
{
    Csv *csv = (Csv *)sink;
    if (in_json(csv)) {
        csv->json.sink.text(&csv->json.sink, text, length);
    } else if (begin_value(csv)) {
        csv->needs_quotes |= put_text(csv->out, text, length, csv->out->length == csv->cell_start);
    }
}

static void write_key(fourfold_sink *sink, const char *name, size_t length)
{
    Csv *csv = (Csv *)sink;
    if (in_json(csv)) {
        csv->json.sink.key(&csv->json.sink, name, length);
    } else if (csv->depth > 1) {
        csv->at_code = strcmp(name, "code") == 0;
    } else {
        if (csv->cells > 0) {
            end_cell(csv);
            put(csv->out, ",", 1);
        }
        csv->type = csv->columns->columns[csv->cells++].type;
        csv->cell_start = csv->out->length;
        csv->json.comma = false;
    }
}

static void write_open(fourfold_sink *sink, char bracket)
{
    Csv *csv = (Csv *)sink;
    csv->depth++;
    if (in_json(csv)) {
        csv->json.sink.open(&csv->json.sink, bracket);
        csv->needs_quotes = true;
    }
}

static void write_close(fourfold_sink *sink, char bracket)
{
    Csv *csv = (Csv *)sink;
    if (in_json(csv)) {
        csv->json.sink.close(&csv->json.sink, bracket);
    }
    if (--csv->depth > 0) {
        return;
    }
    end_cell(csv);
    /* Readers skip a blank line, and the row would be lost. */
    if (csv->cells == 1 && csv->out->length == csv->cell_start) {
        put(csv->out, "\"\"", 2);
    }
    put(csv->out, "\r\n", 2);
    csv->cells = 0;
}

void fourfold_csv_header(const fourfold_columns *columns, fourfold_buffer *out)
{
    for (size_t i = 0; i < columns->count; i++) {
        put(out, ",", i > 0);
        size_t start = out->length;
        if (put_text(out, columns->columns[i].name, columns->columns[i].name_length, true)) {
            quote_cell(out, start);
        }
    }
    put(out, "\r\n", 2);
}

void fourfold_csv_rows(const fourfold_columns *columns, const fourfold_entry *entry,
                       fourfold_buffer *out)
{
    Csv csv = {.sink = {write_null, write_boolean, write_integer, write_text, write_key, write_open,
                        write_close},
               .columns = columns,
               .out = out,
               .json = fourfold_json_sink(out)};
    if (!fourfold_columns_rows(columns, entry, &csv.sink)) {
        out->failed = true;
    }
}
