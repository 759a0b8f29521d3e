/* Builds record batches for Arrow's C data interface. Their types are those of _tables.py. */
#ifndef FOURFOLD_PYTHON_ARROW_H
#define FOURFOLD_PYTHON_ARROW_H

#include <fourfold_archive.h>

/* The layout is fixed by that interface. */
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

/* A batch with no rows, or NULL if memory ran out. */
struct ArrowArray *batch_new(const fourfold_columns *columns);
/* Adds the row at `*cursor` of a tape without column names, and moves past it. */
void batch_add_row(struct ArrowArray *batch, const char **cursor);
/* Makes the batch ready to hand over. False if memory ran out on the way. */
bool batch_finish(struct ArrowArray *batch);
/* Also for a batch whose contents Arrow has taken. Accepts NULL. */
void batch_free(struct ArrowArray *batch);

#endif
