#include "arrow.h"

#include "value_log.h"

#include <stdlib.h>
#include <string.h>

/* An array's private data. Each array owns its own, as Arrow may move a child out of its parent. */
typedef struct {
    Layout layout;
    fourfold_buffer validity;
    fourfold_buffer values; /* bits, numbers, or offsets into the text or the child */
    fourfold_buffer text;
    const void *buffers[3];
    struct ArrowArray *children[];
} Builder;

static void release(struct ArrowArray *array)
{
    Builder *builder = array->private_data;
    for (int64_t i = 0; i < array->n_children; i++) {
        batch_free(builder->children[i]);
    }
    fourfold_buffer_free(&builder->validity);
    fourfold_buffer_free(&builder->values);
    fourfold_buffer_free(&builder->text);
    free(builder);
    array->release = NULL;
}

void batch_free(struct ArrowArray *batch)
{
    if (batch && batch->release) {
        batch->release(batch);
    }
    free(batch);
}

/* ---- Making empty arrays --------------------------------------------------------------------- */

static void add_offset(Builder *builder, int64_t end)
{
    int32_t offset = (int32_t)end;
    fourfold_buffer_append(&builder->values, &offset, sizeof offset);
}

static struct ArrowArray *array_new(Layout layout, size_t child_count)
{
    static const int buffer_counts[] = {
        [BOOLEANS] = 2, [INTEGERS] = 2, [TEXTS] = 3,   [JSON_TEXTS] = 3,
        [LISTS] = 2,    [MAPS] = 2,     [STRUCTS] = 1, [DATES] = 2};
    struct ArrowArray *array = malloc(sizeof *array);
    Builder *builder = calloc(1, sizeof *builder + child_count * sizeof(struct ArrowArray *));
    if (!array || !builder) {
        free(array);
        free(builder);
        return NULL;
    }
    builder->layout = layout;
    if (layout == TEXTS || layout == JSON_TEXTS || layout == LISTS || layout == MAPS) {
        add_offset(builder, 0);
    }
    *array = (struct ArrowArray){.n_buffers = buffer_counts[layout],
                                 .n_children = (int64_t)child_count,
                                 .buffers = builder->buffers,
                                 .children = builder->children,
                                 .release = release,
                                 .private_data = builder};
    return array;
}

/* Either may be NULL for want of memory; then the other is freed, and NULL is returned. */
static struct ArrowArray *adopt(struct ArrowArray *parent, size_t index, struct ArrowArray *child)
{
    if (!parent || !child) {
        batch_free(parent);
        batch_free(child);
        return NULL;
    }
    parent->children[index] = child;
    return parent;
}

static struct ArrowArray *array_for(Field field)
{
    struct ArrowArray *array = array_new(field.layout, field.child_count);
    for (size_t i = 0; i < field.child_count; i++) {
        array = adopt(array, i, array_for(field.children[i]));
    }
    return array;
}

struct ArrowArray *batch_new(const fourfold_columns *columns)
{
    size_t count = fourfold_columns_count(columns);
    struct ArrowArray *batch = array_new(STRUCTS, count);
    for (size_t i = 0; i < count; i++) {
        batch = adopt(batch, i, array_for(column_field(columns, i)));
    }
    return batch;
}

/* ---- Filling them ---------------------------------------------------------------------------- */

static void add_bit(fourfold_buffer *bits, int64_t index, bool value)
{
    if (index % 8 == 0) {
        fourfold_buffer_append(bits, "", 1);
    }
    if (value && !bits->failed) {
        ((unsigned char *)bits->data)[index / 8] |= 1U << (index % 8);
    }
}

static void count_value(struct ArrowArray *array, bool valid)
{
    Builder *builder = array->private_data;
    add_bit(&builder->validity, array->length, valid);
    array->null_count += !valid;
    array->length++;
}

/* From "2024-03-17" to the days since 1970. */
static int32_t day_number(const char *date)
{
    enum { DAYS_BEFORE_1970 = 719469 };
    char text[sizeof "2024-03-17"] = {0};
    memcpy(text, date, sizeof text - 1);
    long month = strtol(text + 5, NULL, 10);
    /* Years that begin in March have their leap day last. */
    long year = strtol(text, NULL, 10) - (month < 3);
    long days =
        365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5;
    return (int32_t)(days + strtol(text + 8, NULL, 10) - DAYS_BEFORE_1970);
}

static void add_value(struct ArrowArray *array, const char **cursor);

static void add_map_entry(struct ArrowArray *entries, const char **cursor)
{
    add_value(entries->children[0], cursor);
    add_value(entries->children[1], cursor);
    count_value(entries, true);
}

/* Structs are never null, and their fields come in order. */
static void add_fields(struct ArrowArray *array, const char **cursor)
{
    for (int64_t i = 0; i < array->n_children; i++) {
        value_log_accept(cursor, TOKEN_KEY);
        add_value(array->children[i], cursor);
    }
    value_log_accept(cursor, TOKEN_END);
}

static void add_value(struct ArrowArray *array, const char **cursor)
{
    Builder *builder = array->private_data;
    const char *start = *cursor;
    Token token = value_log_read(cursor);
    bool valid = token.kind != TOKEN_NULL;
    switch (builder->layout) {
    case BOOLEANS:
        add_bit(&builder->values, array->length, token.kind == TOKEN_TRUE);
        break;
    case INTEGERS:
        fourfold_buffer_append(&builder->values, &token.number, sizeof token.number);
        break;
    case DATES:
        fourfold_buffer_append(&builder->values, &(int32_t){valid ? day_number(token.text) : 0},
                               sizeof(int32_t));
        break;
    case TEXTS:
        if (valid) {
            fourfold_buffer_append(&builder->text, token.text, (size_t)token.number);
        }
        add_offset(builder, (int64_t)builder->text.length);
        break;
    case JSON_TEXTS:
        if (valid) {
            fourfold_json json = fourfold_json_sink(&builder->text);
            json.lines = false;
            *cursor = start;
            value_log_replay(cursor, &json.sink);
        }
        add_offset(builder, (int64_t)builder->text.length);
        break;
    case LISTS:
    case MAPS:
        while (valid && !value_log_accept(cursor, TOKEN_END)) {
            (builder->layout == MAPS ? add_map_entry : add_value)(array->children[0], cursor);
        }
        add_offset(builder, array->children[0]->length);
        break;
    case STRUCTS:
        add_fields(array, cursor);
        break;
    }
    count_value(array, valid);
}

void batch_add_row(struct ArrowArray *batch, const char **cursor)
{
    add_value(batch, cursor);
}

bool batch_finish(struct ArrowArray *batch)
{
    Builder *builder = batch->private_data;
    builder->buffers[0] = batch->null_count ? builder->validity.data : NULL;
    builder->buffers[1] = builder->values.data;
    builder->buffers[2] = builder->text.data;
    bool whole = !builder->validity.failed && !builder->values.failed && !builder->text.failed;
    for (int64_t i = 0; whole && i < batch->n_children; i++) {
        whole = batch_finish(batch->children[i]);
    }
    return whole;
}
