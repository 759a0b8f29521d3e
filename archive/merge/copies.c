#include "merge/copies.h"

#include "filter/duplicates.h"

#include <stdlib.h>
#include <xxhash.h>

/* One word for a ply: its move, or a hash if it has several steps. */
static fourfold_move word_of_ply(const fourfold_tree *tree, fourfold_node node)
{
    fourfold_move steps[FOURFOLD_MAX_STEPS] = {FOURFOLD_NO_MOVE};
    size_t count = fourfold_tree_steps(tree, node, steps, FOURFOLD_MAX_STEPS);
    return count > 1 ? (fourfold_move)XXH3_64bits(steps, sizeof steps) : steps[0];
}

void fa_describe_copy(const fourfold_entry *entry, fourfold_tree *tree, const PlayerTags *players,
                      locale_t letters, fourfold_buffer *out, PackedHead *head)
{
    CopyFacts facts = {.line = entry->numbered ? fourfold_record_place(entry->record).line : 0};
    size_t start = out->length;
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node;
         node = fourfold_tree_next(tree, node), facts.plies++) {
        fourfold_buffer_append(out, &(fourfold_move){word_of_ply(tree, node)},
                               sizeof(fourfold_move));
    }
    head->key_length = out->length - start;

    fourfold_buffer shared = {0};
    fa_append_start(&shared, tree);
    fa_append_tag(&shared, tree, "RuleVariants");
    if (facts.plies < UNREPEATED_PLIES) {
        fa_append_result(&shared, entry->record, tree);
        fa_append_occasion(&shared, tree);
    }
    out->failed |= shared.failed;
    if (!out->failed) {
        size_t opening = ft_min(facts.plies, UNREPEATED_PLIES) * sizeof(fourfold_move);
        facts.opening = XXH3_64bits_withSeed(out->data + start, opening,
                                             XXH3_64bits(shared.data, shared.length));
    }
    fourfold_buffer_free(&shared);

    for (uint32_t seat = 0; seat < PLAYER_COUNT; seat++) {
        facts.surnames[seat] =
            fa_surname_of(fourfold_tree_tag(tree, players[seat].name), seat, letters);
    }
    fourfold_buffer_append(out, &facts, sizeof facts);
    fourfold_buffer_append(out, entry->file, strlen(entry->file));
    head->facts_length = sizeof facts + strlen(entry->file);
}

CopyFacts fa_copy_facts(const Packed *game)
{
    CopyFacts facts = {0};
    memcpy(&facts, game->facts.data, ft_min(game->facts.length, sizeof facts));
    return facts;
}

/* The lowest bit of `rank[0]` keeps the games with no facts apart from the others. */
void fa_add_copy(Spool *spool, const Packed *game)
{
    uint64_t hash = XXH3_64bits(game->key.data, game->key.length);
    uint64_t rank = game->facts.length ? fa_copy_facts(game).opening | 1 : 2 * spool->size;
    fa_spool_add(spool, game, (SpoolEntry){.rank = {rank, hash}, .key_hash = hash});
}

size_t fa_group_size(const Spool *spool, size_t first)
{
    const SpoolEntry *entries = fa_spool_entries(spool);
    size_t end = first;
    while (end < fa_spool_count(spool) && entries[end].rank[0] == entries[first].rank[0]) {
        end++;
    }
    return end - first;
}

static int compare_hashes(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static CopyFacts read_facts(Spool *spool, const SpoolEntry *entry)
{
    Packed game = fa_spool_read_front(spool, entry, 0);
    return fa_copy_facts(&game);
}

static uint32_t hash_word_order(uint32_t before, uint32_t after)
{
    return XXH32(&before, sizeof before, after);
}

/* Lists in order the surnames that are beyond doubt, and of other names their order of words. */
static void list_certain(Spool *spool, const SpoolEntry *entries, size_t count,
                         fourfold_buffer *certain)
{
    CopyFacts before = {0};
    certain->length = 0;
    for (size_t i = 0; i < count; i++) {
        CopyFacts facts = read_facts(spool, &entries[i]);
        for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
            const uint32_t *readings = facts.surnames[seat].readings;
            uint32_t hash = readings[1] ? hash_word_order(readings[FIRST_WORD], readings[LAST_WORD])
                                        : readings[0];
            if (memcmp(readings, &before.surnames[seat], sizeof(Surname)) != 0) {
                fourfold_buffer_append(certain, &hash, sizeof hash);
            }
        }
        before = facts;
    }
    if (certain->length > 0) {
        qsort(certain->data, certain->length / sizeof(uint32_t), sizeof(uint32_t), compare_hashes);
    }
}

static bool is_listed(uint32_t hash, const fourfold_buffer *certain)
{
    return certain->length > 0 && bsearch(&hash, certain->data, certain->length / sizeof hash,
                                          sizeof hash, compare_hashes);
}

/* "Ding Wei" is read as "Ding" if a game with the same opening has "Ding, W." in that seat. If one
 * has "Wei Ding", either word will do, so long as both games choose it. */
static uint32_t choose_reading(const Surname *surname, const fourfold_buffer *certain)
{
    const uint32_t *readings = surname->readings;
    for (size_t i = 0; readings[1] && i < READING_COUNT; i++) {
        if (is_listed(readings[i], certain)) {
            return readings[i];
        }
    }
    uint32_t first = readings[FIRST_WORD];
    uint32_t last = readings[LAST_WORD];
    bool is_also_reversed = readings[1] && is_listed(hash_word_order(last, first), certain);
    return is_also_reversed && first < last ? first : last;
}

static void rank_by_surnames(Spool *spool, SpoolEntry *entries, size_t count,
                             fourfold_buffer *certain)
{
    list_certain(spool, entries, count, certain);
    for (size_t i = 0; i < count; i++) {
        CopyFacts facts = read_facts(spool, &entries[i]);
        uint32_t surnames[PLAYER_COUNT];
        for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
            surnames[seat] = choose_reading(&facts.surnames[seat], certain);
        }
        entries[i].rank[1] = XXH3_64bits(surnames, sizeof surnames);
    }
}

static bool is_copy_of(Spool *spool, const SpoolEntry *entry, const SpoolEntry *longer)
{
    if (entry->rank[1] != longer->rank[1] || entry->key_hash == longer->key_hash) {
        return entry->rank[1] == longer->rank[1];
    }
    Bytes beginning = fa_spool_read_front(spool, entry, 0).key;
    Bytes line = fa_spool_read_front(spool, longer, 1).key;
    return beginning.length <= line.length &&
           memcmp(beginning.data, line.data, beginning.length) == 0;
}

/* The last of the copies has the longest main line. */
static void rank_as_group(SpoolEntry *copies, size_t count)
{
    uint64_t first = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        first = copies[i].offset < first ? copies[i].offset : first;
    }
    uint64_t longest = copies[count - 1].key_hash;
    for (size_t i = 0; i < count; i++) {
        copies[i] = (SpoolEntry){{first, copies[i].key_hash != longest}, 0, copies[i].offset};
    }
}

/* In the order of their moves, a game that was cut short stands just before one that goes on. */
static void group_opening(Spool *spool, SpoolEntry *entries, size_t count, fourfold_buffer *scratch)
{
    if (count > 1) {
        rank_by_surnames(spool, entries, count, scratch);
        fa_spool_sort(spool, entries, count);
    }
    for (size_t first = 0, end = 1; end <= count; end++) {
        if (end == count || !is_copy_of(spool, &entries[end - 1], &entries[end])) {
            rank_as_group(entries + first, end - first);
            first = end;
        }
    }
}

void fa_group_copies(Spool *spool)
{
    SpoolEntry *entries = fa_spool_entries(spool);
    size_t count = fa_spool_count(spool);
    fourfold_buffer scratch = {0};
    fa_spool_sort(spool, entries, count);
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = fa_group_size(spool, first);
        group_opening(spool, entries + first, size, &scratch);
    }
    if (scratch.failed) {
        ft_fail_memory(&spool->failure);
    }
    fourfold_buffer_free(&scratch);
    fa_spool_sort(spool, entries, count);
}
