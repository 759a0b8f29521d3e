/* What makes two games the same. */
#include "filter/duplicates.h"

#include <string.h>
#include <xxhash.h>

void fa_append_start(fourfold_buffer *out, fourfold_tree *tree)
{
    const fourfold_position *start = fourfold_tree_position(tree, FOURFOLD_ROOT);
    if (!start) {
        out->failed = true;
        return;
    }
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(start, &state);
    fourfold_buffer_append(out, &state.variant, sizeof state.variant);
    size_t room = 1024;
    for (char *into = ft_reserve(out, room); into; into = ft_reserve(out, room)) {
        size_t size = fourfold_position_fen(start, FOURFOLD_FEN_LEGAL_EN_PASSANT, into, room) + 1;
        if (size <= room) {
            out->length += size;
            return;
        }
        room = size;
    }
}

/* Export form writes a missing tag as "?", "????.??.??" or "*", which are therefore the same. */
void fa_append_tag(fourfold_buffer *out, const fourfold_tree *tree, const char *name)
{
    const char *value = fourfold_tree_tag(tree, name);
    value = value && value[strspn(value, "?.*")] ? value : "";
    fourfold_buffer_append(out, value, strlen(value) + 1);
}

/* From the tag, or else from the token that ends the game in export form. */
void fa_append_result(fourfold_buffer *out, fourfold_record *record, const fourfold_tree *tree)
{
    enum {
        BARE = FOURFOLD_WRITE_NO_COMMENTS | FOURFOLD_WRITE_NO_NAGS | FOURFOLD_WRITE_NO_VARIATIONS
    };
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2"};
    const char *tag = fourfold_tree_tag(tree, "Result");
    bool settled = fourfold_record_board(record) != FOURFOLD_BOARD_8;
    for (size_t i = 0; tag && i < COUNT_OF(results); i++) {
        settled |= strcmp(tag, results[i]) == 0;
    }
    fourfold_buffer text = {0};
    out->failed |= !settled && fourfold_tree_write(tree, BARE, &text) != FOURFOLD_OK;
    size_t end = text.length;
    while (end > 0 && ft_is_space(text.data[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && !ft_is_space(text.data[start - 1])) {
        start--;
    }
    if (start < end && text.data[start] != '*') {
        fourfold_buffer_append(out, text.data + start, end - start);
        fourfold_buffer_append(out, "", 1);
    } else {
        fa_append_tag(out, tree, "Result");
    }
    fourfold_buffer_free(&text);
}

void fa_append_occasion(fourfold_buffer *out, const fourfold_tree *tree)
{
    static const char *const occasion[] = {"Date", "UTCTime", "Round", "GameNr"};
    for (size_t i = 0; i < COUNT_OF(occasion); i++) {
        fa_append_tag(out, tree, occasion[i]);
    }
}

static void append_move(fourfold_buffer *out, const fourfold_tree *tree, fourfold_node node)
{
    fourfold_move steps[FOURFOLD_MAX_STEPS];
    size_t count = fourfold_tree_steps(tree, node, steps, FOURFOLD_MAX_STEPS);
    fourfold_buffer_append(out, steps, count * sizeof *steps);
}

static void append_game(fourfold_buffer *out, fourfold_record *record, const PlayerTags *players,
                        const fourfold_tree *tree)
{
    for (size_t seat = 0; seat < PLAYER_COUNT; seat++) {
        fa_append_tag(out, tree, players[seat].name);
    }
    fa_append_result(out, record, tree);
    if (fourfold_record_judge(record)->plies < UNREPEATED_PLIES) {
        fa_append_occasion(out, tree);
    }
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node;
         node = fourfold_tree_next(tree, node)) {
        append_move(out, tree, node);
    }
}

/* With one space after each word, since writing a game wraps its comments anew. */
static void append_words(fourfold_buffer *out, const char *text)
{
    char *start = ft_reserve(out, strlen(text) + 1);
    char *into = start;
    for (; into && *text; text++) {
        if (!ft_is_space(*text)) {
            *into++ = *text;
            if (!text[1] || ft_is_space(text[1])) {
                *into++ = ' ';
            }
        }
    }
    out->length += start ? (size_t)(into - start) : 0;
}

static void append_comments(fourfold_buffer *out, const fourfold_tree *tree, fourfold_node node,
                            bool before, fourfold_buffer *scratch)
{
    size_t count = fourfold_tree_comments(tree, node, before, NULL, 0);
    void *room = count > 0 ? ft_reserve(scratch, count * sizeof(char *)) : NULL;
    if (room) {
        const char **comments = (const char **)room;
        fourfold_tree_comments(tree, node, before, comments, count);
        for (size_t i = 0; i < count; i++) {
            append_words(out, comments[i]);
        }
    }
}

static void append_nags(fourfold_buffer *out, const fourfold_tree *tree, fourfold_node node)
{
    size_t count = fourfold_tree_nags(tree, node, NULL, 0);
    uint8_t *nags = count > 0 ? (uint8_t *)ft_reserve(out, count) : NULL;
    if (nags) {
        out->length += fourfold_tree_nags(tree, node, nags, count);
    }
}

/* The next ply in a walk of the whole tree; `*depth` follows it. */
static fourfold_node walk(const fourfold_tree *tree, fourfold_node node, uint32_t *depth)
{
    fourfold_node next = fourfold_tree_next(tree, node);
    for (++*depth; !next && node != FOURFOLD_ROOT; node = fourfold_tree_parent(tree, node)) {
        next = fourfold_tree_alternative(tree, node);
        --*depth;
    }
    return next;
}

/* Appends each ply that has notes or is in a variation, with its place. */
static void append_notes(fourfold_buffer *out, const fourfold_tree *tree, size_t plies)
{
    fourfold_buffer scratch = {0};
    uint32_t depth = 0;
    size_t count = 0;
    for (fourfold_node node = FOURFOLD_ROOT; node; node = walk(tree, node, &depth)) {
        size_t start = out->length;
        append_comments(out, tree, node, true, &scratch);
        size_t middle = out->length;
        append_comments(out, tree, node, false, &scratch);
        size_t end = out->length;
        append_nags(out, tree, node);
        bool in_variation = count++ > plies; /* the walk takes the main line first */
        if (in_variation || out->length > start) {
            uint32_t place[] = {depth, (uint32_t)(middle - start), (uint32_t)(end - middle),
                                (uint32_t)(out->length - end), in_variation};
            fourfold_buffer_append(out, place, sizeof place);
            append_move(out, tree, node);
        }
    }
    out->failed |= scratch.failed;
    fourfold_buffer_free(&scratch);
}

bool fa_digest_game(fourfold_record *record, const PlayerTags *players, Digest *digest)
{
    fourfold_tree *tree = fourfold_record_tree(record);
    if (!tree) {
        return false;
    }
    fourfold_buffer facts = {0};
    fa_append_start(&facts, tree);
    append_game(&facts, record, players, tree);
    XXH128_hash_t hash = XXH3_128bits(facts.data, facts.length);
    *digest = fa_digest_of(hash.low64, hash.high64);

    facts.length = 0;
    append_notes(&facts, tree, fourfold_record_judge(record)->plies);
    if (facts.length > 0) {
        digest->notes = (uint32_t)(XXH3_64bits(facts.data, facts.length) % UINT32_MAX) + 1;
    }
    bool whole = !facts.failed;
    fourfold_buffer_free(&facts);
    return whole;
}
