/* Games that wait in a temporary file, and come back in another order. */
#ifndef ARCHIVE_SPOOL_H
#define ARCHIVE_SPOOL_H

#include "common.h"

#include <stdio.h>

/* A game as bytes: this head, and then its three sections. */
typedef struct PackedHead {
    uint64_t key_length;
    uint64_t facts_length;
    uint64_t text_length;
    uint32_t kind; /* the user's, as is the next */
    fourfold_board board;
} PackedHead;

typedef struct Packed {
    PackedHead head;
    Bytes key; /* to sort by */
    Bytes facts;
    Bytes text;
    Bytes whole;
} Packed;

Packed fa_unpack(const char *data);

/* All that stays in memory of a game. */
typedef struct SpoolEntry {
    uint64_t rank[2];
    uint64_t key_hash;
    uint64_t offset;
} SpoolEntry;

/* Starts from all zeros. Once it has failed it does nothing, and reads as empty games. */
typedef struct Spool {
    FILE *file;
    uint64_t size;
    bool is_flushed;
    fourfold_buffer entries;
    fourfold_buffer read[2];
    fourfold_error failure;
} Spool;

static inline size_t fa_spool_count(const Spool *spool)
{
    return spool->entries.length / sizeof(SpoolEntry);
}

static inline SpoolEntry *fa_spool_entries(const Spool *spool)
{
    return (SpoolEntry *)(void *)spool->entries.data;
}

/* Sets the entry's offset. */
void fa_spool_add(Spool *spool, const Packed *game, SpoolEntry entry);
/* The game holds until the next call with the same `slot`, 0 or 1, or until a sort. */
Packed fa_spool_read(Spool *spool, const SpoolEntry *entry, int slot);
/* The same, but only the key and the facts are certain to be read. */
Packed fa_spool_read_front(Spool *spool, const SpoolEntry *entry, int slot);
/* Sorts some entries by rank, then by key, then in the order of their adding. Keys are read only
 * where their hashes differ. */
void fa_spool_sort(Spool *spool, SpoolEntry *entries, size_t count);
/* Keeps only the failure. */
void fa_spool_free(Spool *spool);

#endif
