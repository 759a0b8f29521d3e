/* A scan has two halves. Workers choose games and wrap what the visitor makes of each in a frame;
 * the calling thread unwraps them in order, and decides what depends on earlier games. */
#ifndef ARCHIVE_SCAN_H
#define ARCHIVE_SCAN_H

#include "filter/duplicates.h"
#include "filter/filter.h"

#include <stdatomic.h>

typedef enum FrameKind {
    FRAME_CHOSEN,
    FRAME_CHOSEN_IF_NEW, /* or under `invert`, if it is not */
    FRAME_REFUSED,
    FRAME_LEFT_OUT, /* to disown the rest of an oversized game */
    FRAME_REST,
    FRAME_PAST_RANGE
} FrameKind;

typedef struct Frame {
    size_t length; /* of the data that follows */
    FrameKind kind;
    bool oversized;
    Digest digest;
} Frame;

/* What the workers read. It changes only between texts, but for what is atomic. */
typedef struct Selection {
    fourfold_scan_options options;
    const fourfold_filter *filter;
    fourfold_range range;
    const char *file;
    bool numbered;
    _Atomic uint64_t damage; /* where the text's last word ends, once reading it has failed */
    atomic_bool has_read_game;
    size_t column_count;
    /* For each condition and then each column: whether some game had the tag that it names. */
    atomic_bool *has_found_tag;
} Selection;

/* The reader's callbacks. Their context begins with a selection. */
void fa_select_game(void *context, fourfold_record *record, fourfold_buffer *output);
void fa_select_rest(void *context, const char *text, size_t length, fourfold_buffer *output);

#endif
