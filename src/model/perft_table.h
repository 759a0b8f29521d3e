/* What both boards' counts of move paths share: their options and their hash table. */
#pragma once

#include "base/hash.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* `check` is the key's low half exclusive-or the count, so that threads need no lock: a pair that
 * two of them wrote at once matches no key. */
typedef struct {
    _Atomic uint64_t check, count;
} PerftEntry;

typedef struct {
    PerftEntry *table; /* NULL for none */
    size_t entries;
    bool no_bulk;
} PerftJob;

/* A count that does not fit stays at TOO_MANY_PATHS, in the table too. */
#define TOO_MANY_PATHS UINT64_MAX

static inline uint64_t add_paths(uint64_t total, uint64_t count)
{
    return total + count < total ? TOO_MANY_PATHS : total + count;
}

typedef struct {
    PerftEntry *entry;
    uint64_t check;
} PerftSlot;

static inline PerftSlot perft_slot(const PerftJob *job, Key key, unsigned depth)
{
    /* The index needs both halves: a move on the first ranks hardly changes the high one. */
    uint64_t check = mix(key.low + mix(key.high ^ depth));
    uint64_t index = multiply_wide(mix(key.high + check), job->entries).high;
    return (PerftSlot){&job->table[index], check};
}

static inline bool perft_recall(PerftSlot slot, uint64_t *count)
{
    *count = atomic_load_explicit(&slot.entry->count, memory_order_relaxed);
    return (atomic_load_explicit(&slot.entry->check, memory_order_relaxed) ^ *count) == slot.check;
}

static inline void perft_store(PerftSlot slot, uint64_t count)
{
    atomic_store_explicit(&slot.entry->count, count, memory_order_relaxed);
    atomic_store_explicit(&slot.entry->check, slot.check ^ count, memory_order_relaxed);
}
