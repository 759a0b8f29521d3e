#include "model/repetitions.h"

#include <stdlib.h>

static uint32_t *bucket_of(const Repetitions *history, Key key)
{
    return &history->buckets[(key.high ^ key.low >> 32) & (history->bucket_count - 1)];
}

static void link_entry(Repetitions *history, uint32_t index)
{
    Occurrence *entry = (Occurrence *)(void *)history->entries.data + index;
    uint32_t *bucket = bucket_of(history, entry->key);
    entry->older = *bucket;
    *bucket = index + 1;
}

bool ff_repetitions_reserve(Repetitions *history, uint32_t count)
{
    uint32_t length = repetitions_length(history);
    if (length > UINT32_MAX / 8 || !buffer_ensure(&history->entries, count * sizeof(Occurrence))) {
        return false;
    }
    /* A search stops at the last irreversible move, so only the entries since then crowd it. */
    uint32_t searched = count + (length ? length - last_occurrence(history)->first : 0);
    if (searched <= history->bucket_count) {
        return true;
    }

    uint32_t bucket_count = 256;
    while (bucket_count < 2 * searched) {
        bucket_count *= 2;
    }
    uint32_t *buckets = calloc(bucket_count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    free(history->buckets);
    history->buckets = buckets;
    history->bucket_count = bucket_count;
    for (uint32_t index = 0; index < length; index++) {
        link_entry(history, index);
    }
    return true;
}

/* The newest entry for the position since the last irreversible move, or NULL. */
ALWAYS_INLINE Occurrence *find_entry(const Repetitions *history, Key key)
{
    if (repetitions_length(history) == 0) {
        return NULL;
    }
    uint32_t first = last_occurrence(history)->first;
    for (uint32_t link = *bucket_of(history, key); link > first;) {
        Occurrence *entry = (Occurrence *)(void *)history->entries.data + (link - 1);
        if (key_equal(entry->key, key)) {
            return entry;
        }
        link = entry->older;
    }
    return NULL;
}

uint32_t ff_repetitions_count(const Repetitions *history, Key key)
{
    const Occurrence *entry = find_entry(history, key);
    return entry ? entry->count : 0;
}

bool ff_repetitions_push(Repetitions *history, Key key, bool irreversible)
{
    uint32_t index = repetitions_length(history);
    if (!ff_repetitions_reserve(history, 1)) {
        return false;
    }
    Occurrence entry = {.key = key, .first = index, .count = 1, .max_count = 1};
    if (index && !irreversible) {
        const Occurrence *last = last_occurrence(history);
        entry.first = last->first;
        entry.count += ff_repetitions_count(history, key);
        entry.max_count = entry.count > last->max_count ? entry.count : last->max_count;
    }
    buffer_add(&history->entries, &entry, sizeof entry);
    link_entry(history, index);
    return true;
}

uint32_t ff_repetitions_tally(Repetitions *history, Key key)
{
    Occurrence *entry = find_entry(history, key);
    if (entry) {
        return ++entry->count;
    }
    uint32_t index = repetitions_length(history);
    Buffer *entries = &history->entries;
    bool has_room =
        index < history->bucket_count && entries->length + sizeof *entry <= entries->capacity;
    if (UNLIKELY(!has_room) && !ff_repetitions_reserve(history, 1)) {
        return 0;
    }
    entry = (Occurrence *)(void *)entries->data + index;
    *entry = (Occurrence){.key = key, .count = 1, .max_count = 1};
    entries->length += sizeof *entry;
    link_entry(history, index);
    return 1;
}

void ff_repetitions_truncate(Repetitions *history, uint32_t length)
{
    while (repetitions_length(history) > length) {
        const Occurrence *last = last_occurrence(history);
        *bucket_of(history, last->key) = last->older;
        history->entries.length -= sizeof *last;
    }
}

bool ff_repetitions_copy(Repetitions *copy, const Repetitions *history)
{
    size_t bucket_bytes = history->bucket_count * sizeof *history->buckets;
    *copy = (Repetitions){.buckets = malloc(bucket_bytes), .bucket_count = history->bucket_count};
    if (!copy->buckets || !buffer_ensure(&copy->entries, history->entries.capacity)) {
        return false;
    }
    memcpy(copy->buckets, history->buckets, bucket_bytes);
    buffer_add(&copy->entries, history->entries.data, history->entries.length);
    return true;
}

void ff_repetitions_release(Repetitions *history)
{
    fourfold_buffer_free(&history->entries);
    free(history->buckets);
    *history = (Repetitions){0};
}
