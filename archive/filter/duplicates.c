#include "filter/duplicates.h"

#include <stdlib.h>
#include <xxhash.h>

/* The slot that holds the digest, or the empty one where it belongs. */
static Digest *find_slot(const Shard *shard, Digest digest)
{
    /* Scales 32 bits to the capacity by a product, which is cheaper than a remainder. */
    size_t index = (size_t)((uint64_t)digest.high * shard->capacity >> 32);
    for (;; index = index + 1 == shard->capacity ? 0 : index + 1) {
        Digest *slot = &shard->slots[index];
        if (slot->low == 0 || (slot->low == digest.low && slot->high == digest.high)) {
            return slot;
        }
    }
}

/* Growing by a third at 85% full keeps a digest's share between 19 and 25 bytes. */
static bool make_room(Shard *shard)
{
    if (20 * (shard->count + 1) <= 17 * shard->capacity) {
        return true;
    }
    Shard grown = {.count = shard->count, .capacity = shard->capacity + shard->capacity / 3 + 8};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < shard->capacity; i++) {
        if (shard->slots[i].low != 0) {
            *find_slot(&grown, shard->slots[i]) = shard->slots[i];
        }
    }
    free(shard->slots);
    *shard = grown;
    return true;
}

/* Returns the digest's slot, which keeps the notes that it first had; NULL if memory ran out. */
static const Digest *add(DigestSet *set, Digest digest, bool *is_new)
{
    Shard *shard = &set->shards[digest.low % SHARD_COUNT];
    if (!make_room(shard)) {
        return NULL;
    }
    Digest *slot = find_slot(shard, digest);
    *is_new = slot->low == 0;
    if (*is_new) {
        shard->count++;
        *slot = digest;
    }
    return slot;
}

/* A copy with other notes than the first is filed under a digest of the game and those notes. So
 * each game that is kept takes one slot, and many copies of one game do not pile up in one place.
 */
fourfold_status fa_digest_set_add(DigestSet *set, Digest digest, bool *is_new)
{
    const Digest *slot = add(set, digest, is_new);
    if (slot && digest.notes != 0 && digest.notes != slot->notes) {
        XXH128_hash_t hash = XXH3_128bits(&digest, sizeof digest);
        slot = add(set, fa_digest_of(hash.low64, hash.high64), is_new);
    }
    return slot ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

void fa_digest_set_free(DigestSet *set)
{
    for (size_t i = 0; i < SHARD_COUNT; i++) {
        free(set->shards[i].slots);
    }
}
