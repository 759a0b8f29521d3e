/* The positions of a game, by key, as a stack: each push, pop and count takes constant time. */
#pragma once

#include "base/buffer.h"
#include "base/hash.h"

typedef struct {
    Key key;
    uint32_t first;     /* the index of the first position since the last irreversible move */
    uint32_t older;     /* the next entry in the same bucket, plus one */
    uint32_t count;     /* occurrences up to this one */
    uint32_t max_count; /* the highest count from `first` to here */
} Occurrence;

/* Start from all zeros. */
typedef struct {
    Buffer entries;
    uint32_t *buckets; /* the newest entry of each, plus one */
    uint32_t bucket_count;
} Repetitions;

static inline uint32_t repetitions_length(const Repetitions *history)
{
    return (uint32_t)(history->entries.length / sizeof(Occurrence));
}

static inline const Occurrence *occurrence_at(const Repetitions *history, uint32_t index)
{
    return (const Occurrence *)(const void *)history->entries.data + index;
}

/* The history is not empty. */
static inline const Occurrence *last_occurrence(const Repetitions *history)
{
    return occurrence_at(history, repetitions_length(history) - 1);
}

/* Makes sure that the next `count` pushes succeed. */
bool ff_repetitions_reserve(Repetitions *history, uint32_t count);
/* With `irreversible`, the positions before this one no longer count. False without memory. */
bool ff_repetitions_push(Repetitions *history, Key key, bool irreversible);
/* For a history that is only ever emptied whole: counts the position in its one entry, so that
 * memory grows with the distinct positions alone. Returns the count; 0 without memory. */
uint32_t ff_repetitions_tally(Repetitions *history, Key key);
/* Pops down to `length` entries. */
void ff_repetitions_truncate(Repetitions *history, uint32_t length);
/* How often the position has stood since the last irreversible move. */
uint32_t ff_repetitions_count(const Repetitions *history, Key key);
/* The history is not empty. The copy has as much room as it has. */
bool ff_repetitions_copy(Repetitions *copy, const Repetitions *history);
void ff_repetitions_release(Repetitions *history);
