/* What `check --stats` counts. */
#ifndef CLI_STATISTICS_H
#define CLI_STATISTICS_H

#include <fourfold.h>

enum { TOPIC_COUNT = 5, MAX_LABELS = 64 };

typedef struct Count {
    const char *label;
    uint64_t games;
} Count;

typedef struct Statistics {
    Count topics[TOPIC_COUNT][MAX_LABELS];
} Statistics;

/* On a worker: appends notes on a game, which statistics_add then counts. */
void statistics_note(fourfold_record *record, fourfold_buffer *out);
void statistics_add(Statistics *statistics, const char *notes, size_t length);
void statistics_write(Statistics *statistics, uint64_t games, fourfold_buffer *out);

#endif
