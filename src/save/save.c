/* Saving a game: its plies become the main line of a new tree, or of a copy of its source. */
#include "pgn/lexer.h"
#include "pgn/words.h"
#include "pgn/writer.h"
#include "save/outcome_tags.h"
#include "tree/comments.h"

#include <stdlib.h>

/* What the tag or else the token says, unless that is nothing. It holds until the tree changes. */
static const char *stated_result(const Tree *tree)
{
    const char *tag = ff_tree_find_tag(tree, "Result");
    if (tag && tag[strspn(tag, "*? ")]) {
        return tag;
    }
    return tree->result && tree->result != UNFINISHED ? ff_result_text(tree->result) : NULL;
}

static bool took_same_steps(const fourfold_game *a, const fourfold_game *b)
{
    bool same = step_count(a) == step_count(b);
    for (size_t i = 0; same && i < step_count(a); i++) {
        same = step_at(a, i)->ply == step_at(b, i)->ply;
    }
    return same;
}

/* Whether the game stands at the end of the tree's main line, with its actions. */
static bool stands_as_recorded(fourfold_tree *tree, const fourfold_game *game)
{
    const fourfold_game *recorded = NULL;
    fourfold_status status =
        fourfold_tree_borrow_game(tree, ff_last_of_main_line(&tree->data), &recorded, NULL);
    tree->data.nodes.failed |= status == FOURFOLD_NO_MEMORY;
    bool same = !status && took_same_steps(game, recorded);
    ff_release_game_cursor(&tree->game_cursor);
    return same;
}

static void note_time(Tree *tree, NodeId node, const fourfold_game *game, size_t step)
{
    const ClockStep *timed = game->clocks ? clock_step_at(game->clocks, step) : NULL;
    if (timed && timed->time != NO_TIME && !timed->is_recorded &&
        ff_set_clock(tree, node, timed->time)) {
        tree->strings.failed = true;
    }
}

/* Makes the game's plies the start of the main line, and returns the last. */
static NodeId merge_plies(fourfold_tree *tree, const fourfold_game *game)
{
    Tree *data = &tree->data;
    fourfold_position position;
    borrow_position(&position, &tree->start);
    NodeId node = FOURFOLD_ROOT;
    for (size_t i = 0; i < step_count(game) && !tree_failed(data); i++) {
        if (!step_at(game, i)->is_written) {
            continue;
        }
        Turn turn = ff_game_turn_after(game, step_at(game, i)->plies_before);
        NodeId child = ff_tree_find_child(data, node, &turn, 0);
        node = child ? child : ff_tree_append(tree, node, &position, &turn);
        if (node) {
            ff_tree_unlink(data, node);
            ff_tree_link_first(data, node);
            note_time(data, node, game, i);
        }
        ff_apply_turn(&position, &turn);
    }
    return node;
}

/* A line that is no longer the main one keeps its result as a comment. */
static void note_former_result(Tree *tree, NodeId former_end, NodeId end)
{
    NodeId node = end;
    while (node_at(tree, node)->depth > node_at(tree, former_end)->depth) {
        node = node_at(tree, node)->parent;
    }
    const char *result = stated_result(tree);
    if (node != former_end && result) {
        Buffer copy = {0};
        buffer_add_text(&copy, result);
        tree->strings.failed |= copy.failed;
        ff_tree_add_comment(tree, &node_at(tree, former_end)->notes, NOTE_COMMENT,
                            (Slice){copy.failed ? "" : copy.data, copy.length});
        fourfold_buffer_free(&copy);
    }
}

/* Where there is no ply for a variation to replace, only comments can hold moves. */
static void turn_moves_into_comments(Tree *tree)
{
    Buffer text = {0};
    ff_write_moves(&text, tree);
    tree->strings.failed |= text.failed;
    Node *root = node_at(tree, FOURFOLD_ROOT);
    for (NodeId id = root->next; id; id = ff_tree_following(tree, id, FOURFOLD_ROOT)) {
        node_at(tree, id)->deleted = true;
    }
    root->next = root->last_child = FOURFOLD_NO_NODE;
    const char *end = text.failed || !text.length ? NULL : text.data + text.length;
    for (const char *at = text.data; end && at < end;) {
        Token token = {.text = {at, 0}};
        if (opens_comment(text.data, at)) {
            at = ff_scan_comment(at, end, &token);
        } else {
            while (at < end && !opens_comment(text.data, at) && *at++ != '\n') {
            }
            token.text = slice_between(token.text.data, at);
        }
        if (ff_trim(token.text).length) {
            ff_tree_add_comment(tree, &root->notes, NOTE_COMMENT, token.text);
        }
    }
    fourfold_buffer_free(&text);
}

/* Makes the game the main line of a tree that has its start, and loses nothing that was there. */
static void merge_game(fourfold_tree *tree, const fourfold_game *game)
{
    Tree *data = &tree->data;
    NodeId former_end = ff_last_of_main_line(data);
    bool has_changed = !game->source || !stands_as_recorded(tree, game);
    NodeId end = merge_plies(tree, game);
    if (tree_failed(data)) {
        return;
    }
    note_former_result(data, former_end, end);
    if (node_at(data, end)->next && end == FOURFOLD_ROOT) {
        turn_moves_into_comments(data);
    } else if (node_at(data, end)->next) {
        ff_tree_end_line_at(data, end);
    }
    ff_tag_outcome(data, game, has_changed);
    tree->ending_node = end;
    borrow_position(&tree->ending, &game->shown);
}

/* A tree with the game's start and no ply. NULL without memory. */
static fourfold_tree *new_tree_for(const fourfold_game *game)
{
    fourfold_tree *tree = calloc(1, sizeof *tree);
    if (!tree) {
        return NULL;
    }
    fourfold_position start;
    ff_game_position_before(game, 0, &start);
    ff_tree_begin(tree, &start);
    tree->starts_as_set_up = game->starts_as_set_up;
    ff_tag_start(tree, game->starts_as_set_up && start.origin ? &start.origin->start : NULL);
    return tree;
}

fourfold_status fourfold_tree_from_game(const fourfold_game *game, fourfold_tree **tree)
{
    fourfold_tree *made = game->source ? ff_tree_clone(game->source) : new_tree_for(game);
    if (made && !tree_failed(&made->data)) {
        merge_game(made, game);
    }
    if (!made || tree_failed(&made->data)) {
        fourfold_tree_free(made);
        return FOURFOLD_NO_MEMORY;
    }
    *tree = made;
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_save(const fourfold_game *game, fourfold_buffer *out)
{
    fourfold_tree *tree = NULL;
    fourfold_status status = fourfold_tree_from_game(game, &tree);
    if (!status) {
        status = fourfold_tree_write(tree, 0, out);
    }
    fourfold_tree_free(tree);
    return status;
}
