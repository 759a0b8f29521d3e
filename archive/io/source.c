#include "io/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void *fa_source_new(size_t size, const Source *model)
{
    Source *source = calloc(1, size);
    char *store = malloc(SOURCE_AHEAD_BYTES);
    if (!source || !store) {
        free(source);
        free(store);
        return NULL;
    }
    *source = *model;
    source->store = store;
    source->ahead = store;
    return source;
}

void fa_source_free(Source *top, const Source *keep)
{
    while (top && top != keep) {
        Source *below = top->below;
        top->release(top);
        free(top->store);
        free(top);
        top = below;
    }
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    size_t count = source->ended ? 0 : source->produce(source, into, capacity);
    source->ended = count == 0 || source->failure.code != FOURFOLD_OK;
    return count;
}

size_t fa_source_peek(Source *source, size_t count)
{
    if (source->ahead_length < count) {
        source->ahead = memmove(source->store, source->ahead, source->ahead_length);
    }
    while (source->ahead_length < count && !source->ended) {
        source->ahead_length += produce(source, source->store + source->ahead_length,
                                        SOURCE_AHEAD_BYTES - source->ahead_length);
    }
    return source->ahead_length;
}

void fa_source_skip(Source *source, size_t count)
{
    source->ahead += count;
    source->ahead_length -= count;
    source->taken += count;
}

size_t fa_source_read(Source *source, char *into, size_t capacity)
{
    /* A small read goes through the store, since a decoder needs room for a whole character. */
    if (source->ahead_length == 0 && capacity >= 64) {
        size_t count = produce(source, into, capacity);
        source->taken += count;
        return count;
    }
    size_t count = ft_min(fa_source_peek(source, 1), capacity);
    memcpy(into, source->ahead, count);
    fa_source_skip(source, count);
    return count;
}

bool fa_source_begins_with(Source *source, const char *bytes, size_t length)
{
    return fa_source_peek(source, length) >= length && memcmp(source->ahead, bytes, length) == 0;
}

void fa_source_drop(Source *source)
{
    fa_source_skip(source, source->ahead_length);
    source->ended = true;
}

void fa_source_fail_short(Source *source, const char *format)
{
    const Source *below = source->below;
    if (below->failure.code != FOURFOLD_OK) {
        source->failure = below->failure;
        return;
    }
    uint64_t offset = below->taken + below->ahead_length;
    ft_fail(&source->failure, FOURFOLD_TRUNCATED, "the %s data is cut off at byte %" PRIu64, format,
            offset);
    source->failure.offset = offset;
}

void fa_source_fail_damaged(Source *source, const char *format, const char *reason)
{
    uint64_t offset = source->below->taken;
    ft_fail(&source->failure, FOURFOLD_TRUNCATED,
            "the %s data is damaged at or before byte %" PRIu64 ": %s", format, offset, reason);
    source->failure.offset = offset;
}
