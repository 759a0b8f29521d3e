/* Reading one game, and reading many. */
#include "binding.h"

#include <stdlib.h>

IMPORTED("read") ptrdiff_t host_read(char *into, size_t capacity);

enum { CHUNK_BYTES = 32 << 10 };

typedef struct {
    fourfold_reader *reader;
    fourfold_columns *columns;
} Reading;

static fourfold_status read_all_options(const char *variant, const char *rules,
                                        const char *piece_letters, bool strict,
                                        fourfold_options *options)
{
    fourfold_status status = read_options(variant, rules, options);
    options->piece_letters = piece_letters;
    options->strict = strict;
    return status;
}

fourfold_status js_tree_parse(const char *text, size_t length, const char *variant,
                              const char *rules, const char *piece_letters, bool strict,
                              fourfold_tree **tree)
{
    fourfold_options options;
    fourfold_status status = read_all_options(variant, rules, piece_letters, strict, &options);
    return status ? status : fourfold_tree_parse(text, length, &options, tree, &failure);
}

fourfold_status js_game_load(const char *text, size_t length, const char *variant,
                             const char *rules, const char *piece_letters, bool strict,
                             fourfold_game **game)
{
    fourfold_options options;
    fourfold_status status = read_all_options(variant, rules, piece_letters, strict, &options);
    return status ? status : fourfold_game_load(text, length, &options, game, &failure);
}

static ptrdiff_t read_input(void *context, char *into, size_t capacity)
{
    (void)context;
    return host_read(into, capacity);
}

typedef struct {
    const char *text;
    size_t length;
} Unread;

static ptrdiff_t read_text(void *context, char *into, size_t capacity)
{
    Unread *unread = context;
    size_t length = unread->length < capacity ? unread->length : capacity;
    memcpy(into, unread->text, length);
    *unread = (Unread){unread->text + length, unread->length - length};
    return (ptrdiff_t)length;
}

static void write_tree(void *context, fourfold_record *record, fourfold_buffer *batch)
{
    (void)context;
    const fourfold_tree *tree = fourfold_record_tree(record);
    batch->failed |= tree && fourfold_tree_write(tree, 0, batch);
}

/* One game's text as far as it is accepted; nothing if its start is unusable. */
fourfold_status js_accepted_text(const char *text, size_t length, const char *variant,
                                 const char *rules, const char *piece_letters)
{
    fourfold_options options;
    Unread unread = {text, length};
    fourfold_reader_options settings = {.size = sizeof settings,
                                        .threads = 1,
                                        .chunk_bytes = CHUNK_BYTES,
                                        .options = &options,
                                        .context = &unread,
                                        .read = read_text,
                                        .visit = write_tree};
    fourfold_reader *reader = NULL;
    const fourfold_buffer *batch = NULL;
    fourfold_status status = read_all_options(variant, rules, piece_letters, false, &options);
    status = status ? status : fourfold_reader_new(&settings, &reader, &failure);
    status = status ? status : fourfold_reader_next(reader, &batch, &failure);
    if (batch) {
        fourfold_buffer_append(&output, batch->data, batch->length);
    }
    fourfold_reader_free(reader);
    return status;
}

/* Adds the record, and the length of its text in bytes, to a JSON list. */
static void visit(void *context, fourfold_record *record, fourfold_buffer *batch)
{
    const Reading *reading = context;
    fourfold_entry entry = {.record = record, .file = "", .numbered = true};
    fourfold_json json = fourfold_json_sink(batch);
    json.comma = batch->length > 0;
    batch->failed |= !fourfold_columns_rows(reading->columns, &entry, &json.sink);
    size_t length;
    fourfold_record_text(record, &length);
    json.sink.integer(&json.sink, (int64_t)length);
}

fourfold_status js_reading_new(const char *variant, const char *rules, const char *piece_letters,
                               bool strict, Reading **made)
{
    Reading *reading = *made = calloc(1, sizeof *reading);
    if (!reading) {
        return FOURFOLD_NO_MEMORY;
    }
    fourfold_options options;
    fourfold_columns_options columns = {.per = FOURFOLD_PER_GAME};
    fourfold_reader_options settings = {.size = sizeof settings,
                                        .threads = 1,
                                        .chunk_bytes = CHUNK_BYTES,
                                        .options = &options,
                                        .context = reading,
                                        .read = read_input,
                                        .visit = visit};
    fourfold_status status = read_all_options(variant, rules, piece_letters, strict, &options);
    status = status ? status : fourfold_columns_new(&columns, &reading->columns, &failure);
    return status ? status : fourfold_reader_new(&settings, &reading->reader, &failure);
}

/* The next records as a list, or null at the end. */
fourfold_status js_reading_next(Reading *reading)
{
    const fourfold_buffer *batch;
    fourfold_status status = fourfold_reader_next(reading->reader, &batch, &failure);
    if (batch) {
        fourfold_buffer_append(&output, "[", 1);
        fourfold_buffer_append(&output, batch->data, batch->length);
        fourfold_buffer_append(&output, "]", 1);
    } else {
        fourfold_buffer_append(&output, "null", 4);
    }
    return status;
}

fourfold_status js_reading_free(Reading *reading)
{
    fourfold_reader_free(reading->reader);
    fourfold_columns_free(reading->columns);
    free(reading);
    return FOURFOLD_OK;
}

/* Text from a file, in either of its encodings, as UTF-8. */
fourfold_status js_decode(const char *text, size_t length)
{
    fourfold_buffer_append_utf8(&output, text, length);
    return FOURFOLD_OK;
}
