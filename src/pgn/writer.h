#pragma once

#include "model/tree.h"

/* What the writer cannot know without the rules. Any function may be NULL. */
typedef struct {
    void *context;
    bool (*keeps_tag)(void *context, fourfold_tag tag);
    /* The text to write for a ply. Returns its length, or 0 to keep the tree's. */
    size_t (*notate)(void *context, NodeId id, char text[FOURFOLD_MAX_TURN_TEXT]);
    /* One more comment after a ply, which is never wrapped and replaces one that says the same; or
     * NULL. */
    const char *(*remark)(void *context, NodeId id);
} WriterHooks;

/* Appends the game as PGN or PGN4, by its board. `flags` and `width` are as in fourfold_style. */
void ff_write_tree(Buffer *out, const Tree *tree, uint32_t flags, size_t width,
                   const WriterHooks *hooks);
/* Only the plies, with their notes and variations, in lines of any length. */
void ff_write_moves(Buffer *out, const Tree *tree);
