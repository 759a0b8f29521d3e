/* Builds record batches for Arrow's C data interface. */
#ifndef FOURFOLD_PYTHON_ARROW_H
#define FOURFOLD_PYTHON_ARROW_H

#include <fourfold_table.h>

typedef enum { BOOLEANS, INTEGERS, DATES, TEXTS, JSON_TEXTS, LISTS, MAPS, STRUCTS } Layout;

/* A type, from which both its schema and its arrays are made. */
typedef struct Field {
    const char *name;
    Layout layout;
    const struct Field *children;
    size_t child_count;
    bool never_null;
} Field;

Field column_field(const fourfold_columns *columns, size_t index);

/* These two are fixed by that interface. */
struct ArrowSchema {
    const char *format;
    const char *name;
    const char *metadata;
    int64_t flags;
    int64_t n_children;
    struct ArrowSchema **children;
    struct ArrowSchema *dictionary;
    void (*release)(struct ArrowSchema *);
    void *private_data;
};

struct ArrowArray {
    int64_t length;
    int64_t null_count;
    int64_t offset;
    int64_t n_buffers;
    int64_t n_children;
    const void **buffers;
    struct ArrowArray **children;
    struct ArrowArray *dictionary;
    void (*release)(struct ArrowArray *);
    void *private_data;
};

/* The schema of the columns' batches, or NULL if memory ran out. */
struct ArrowSchema *schema_new(const fourfold_columns *columns);
/* Also for a schema whose contents Arrow has taken. Accepts NULL. */
void schema_free(struct ArrowSchema *schema);

/* A batch with no rows, or NULL if memory ran out. */
struct ArrowArray *batch_new(const fourfold_columns *columns);
/* Adds the row at `*cursor` of a value log without column names, and moves past it. */
void batch_add_row(struct ArrowArray *batch, const char **cursor);
/* Makes the batch ready to hand over. False if memory ran out on the way. */
bool batch_finish(struct ArrowArray *batch);
/* Also for a batch whose contents Arrow has taken. Accepts NULL. */
void batch_free(struct ArrowArray *batch);

#endif
