/* Telling a game from those seen before it, by a 128-bit digest. Among a billion games, the odds
 * that two different ones share a digest are below one in 10^20. */
#ifndef ARCHIVE_DUPLICATES_H
#define ARCHIVE_DUPLICATES_H

#include "common.h"

typedef struct Digest {
    uint64_t low; /* never 0 */
    uint64_t high;
} Digest;

/* Of an accepted game's players, start and main line. False if memory ran out. */
bool fa_digest_game(fourfold_record *record, Digest *digest);

typedef struct Shard {
    Digest *slots;
    size_t count;
    size_t capacity;
} Shard;

/* Shards grow one at a time, so that growing never holds the whole set twice. */
enum { SHARD_COUNT = 256 };

typedef struct DigestSet {
    Shard shards[SHARD_COUNT];
} DigestSet;

fourfold_status fa_digest_set_add(DigestSet *set, Digest digest, bool *is_new);
void fa_digest_set_free(DigestSet *set);

#endif
