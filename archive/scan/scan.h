/* A scan has two halves. Workers choose games and put a header before what the visitor writes for
 * each. The calling thread takes the games in order, and decides what depends on earlier games. */
#ifndef ARCHIVE_SCAN_H
#define ARCHIVE_SCAN_H

#include "filter/duplicates.h"
#include "filter/filter.h"

#include <stdatomic.h>

typedef enum Decision {
    DECISION_CHOSEN,
    DECISION_CHOSEN_IF_NEW, /* or under `invert`, if it is not */
    DECISION_REFUSED,       /* the filter had to judge the game, and it is rejected */
    DECISION_LEFT_OUT, /* written only for an oversized game, so that its rest is dropped too */
    DECISION_REST,     /* more text of the oversized game before it */
    DECISION_PAST_RANGE
} Decision;

typedef struct GameHeader {
    size_t length; /* of the data that follows */
    Decision decision;
    bool oversized;
    Digest digest;
} GameHeader;

/* What the workers read. Only its atomic members and `positions` change while a text is being read.
 */
typedef struct Selection {
    fourfold_scan_options options;
    const fourfold_filter *filter;
    _Atomic uint64_t start; /* of the range, in the current text */
    _Atomic uint64_t end;
    uint64_t frame; /* see fourfold_entry */
    const char *file;
    bool numbered;
    _Atomic uint64_t damage; /* where the text's last word ends, once reading it has failed */
    atomic_bool has_read_game;
    size_t column_count;
    /* For each condition and then each column: whether some game had the tag that it names. */
    atomic_bool *has_found_tag;
    /* Those that rows have shown. With FILTER_UNIQUE_POSITIONS there is only one thread. */
    DigestSet positions;
} Selection;

/* The reader's callbacks. Their context begins with a selection. */
void fa_select_game(void *context, fourfold_record *record, fourfold_buffer *output);
void fa_select_rest(void *context, const char *text, size_t length, fourfold_buffer *output);

#endif
