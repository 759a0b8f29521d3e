/* Telling a game from those seen before it, by digests. Among a billion games, the odds that two
 * different ones share a digest are below one in 10^11. The odds that a copy's notes pass for those
 * of the game's first copy are one in 4 billion. */
#ifndef ARCHIVE_DUPLICATES_H
#define ARCHIVE_DUPLICATES_H

#include "filter/players.h"

typedef struct Digest {
    uint64_t low; /* never 0 */
    uint32_t high;
    uint32_t notes; /* of the comments, NAGs and variations; 0 if there are none */
} Digest;

static inline Digest fa_digest_of(uint64_t low, uint64_t high)
{
    return (Digest){.low = low ? low : 1, .high = (uint32_t)high};
}

/* The same players do repeat a game that is shorter than this. */
enum { UNREPEATED_PLIES = 40 };

/* Each appends bytes that are equal for two games if they agree in that. The start includes the
 * variant, and the occasion is the date, time and round. */
void fa_append_start(fourfold_buffer *out, fourfold_tree *tree);
void fa_append_tag(fourfold_buffer *out, const fourfold_tree *tree, const char *name);
void fa_append_result(fourfold_buffer *out, fourfold_record *record, const fourfold_tree *tree);
void fa_append_occasion(fourfold_buffer *out, const fourfold_tree *tree);

/* `low` and `high` stand for an accepted game's players, start, main line and result, and for a
 * short one also for when it was played. False if memory ran out. */
bool fa_digest_game(fourfold_record *record, const PlayerTags *players, Digest *digest);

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

/* A game is new unless it has been added before, and now has no notes or the same as then. */
fourfold_status fa_digest_set_add(DigestSet *set, Digest digest, bool *is_new);
void fa_digest_set_free(DigestSet *set);

#endif
