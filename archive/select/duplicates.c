#include "select/duplicates.h"

#include "select/players.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static void append_start(fourfold_buffer *out, const fourfold_position *start)
{
    size_t room = 1024;
    for (char *into = fa_reserve(out, room); into; into = fa_reserve(out, room)) {
        size_t size = fourfold_position_fen(start, FOURFOLD_FEN_LEGAL_EN_PASSANT, into, room) + 1;
        if (size <= room) {
            out->length += size;
            return;
        }
        room = size;
    }
}

bool fa_digest_game(fourfold_record *record, Digest *digest)
{
    fourfold_tree *tree = fourfold_record_tree(record);
    const fourfold_position *start = tree ? fourfold_tree_position(tree, FOURFOLD_ROOT) : NULL;
    if (!start) {
        return false;
    }
    fourfold_buffer facts = {0};
    append_start(&facts, start);
    for (size_t seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = fourfold_record_tag(record, fa_seat(seat).name_tag);
        /* "?" is how a name that was left out is written in export form. */
        name = name && strcmp(name, "?") != 0 ? name : "";
        fourfold_buffer_append(&facts, name, strlen(name) + 1);
    }
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node;
         node = fourfold_tree_next(tree, node)) {
        fourfold_move move = fourfold_tree_move(tree, node);
        fourfold_buffer_append(&facts, &move, sizeof move);
    }
    bool whole = !facts.failed;
    XXH128_hash_t hash = XXH3_128bits(facts.data, facts.length);
    *digest = (Digest){hash.low64 ? hash.low64 : 1, hash.high64};
    fourfold_buffer_free(&facts);
    return whole;
}

/* The slot that holds the digest, or the empty one where it belongs. */
static Digest *find_slot(const Shard *shard, Digest digest)
{
    size_t index = (size_t)((digest.high >> 32) * shard->capacity >> 32);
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

fourfold_status fa_digest_set_add(DigestSet *set, Digest digest, bool *is_new)
{
    Shard *shard = &set->shards[digest.low % SHARD_COUNT];
    if (!make_room(shard)) {
        return FOURFOLD_NO_MEMORY;
    }
    Digest *slot = find_slot(shard, digest);
    *is_new = slot->low == 0;
    shard->count += *is_new;
    *slot = digest;
    return FOURFOLD_OK;
}

void fa_digest_set_free(DigestSet *set)
{
    for (size_t i = 0; i < SHARD_COUNT; i++) {
        free(set->shards[i].slots);
    }
}
