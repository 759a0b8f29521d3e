/* The game at any node of a tree. */
#include "board14/generate14.h"
#include "game/actions_tag.h"
#include "tree/live_tags.h"
#include "tree/tree.h"

/* Fills `path` with the nodes that lead to `goal` from the last one on the way to `from`, last
 * first, and returns that one. */
static NodeId find_path(const Tree *tree, NodeId from, NodeId goal, Buffer *path)
{
    buffer_clear(path);
    while (from != goal) {
        if (node_at(tree, from)->depth > node_at(tree, goal)->depth) {
            from = node_at(tree, from)->parent;
        } else {
            buffer_add(path, &goal, sizeof goal);
            goal = node_at(tree, goal)->parent;
        }
    }
    return from;
}

/* Whether the ply was nobody's choice, so that undo takes it back with the one before. */
static bool is_forced(const fourfold_position *position, Move ply)
{
    if (move_action(ply) == ACTION_RESIGN) {
        return !is_small(position) && !moves_a_piece(ply) && rule_forcing_exit(&position->large);
    }
    return move_action(ply) == ACTION_STALEMATED || move_action(ply) == ACTION_MATED;
}

/* Leaves the game at the node, with its forced plies. After a failure it stands on the way. */
static bool walk_to(GameCursor *cursor, const Tree *tree, NodeId goal)
{
    cursor->node = find_path(tree, cursor->node, goal, &cursor->path);
    uint32_t depth = node_at(tree, cursor->node)->depth;
    cursor->main_depth = depth < cursor->main_depth ? depth : cursor->main_depth;
    ff_game_rewind(cursor->game, ff_game_steps_through(cursor->game, depth));
    for (size_t i = cursor->path.length / sizeof(NodeId); i-- > 0;) {
        if (cursor->path.failed || !ff_game_reserve(cursor->game)) {
            return false;
        }
        NodeId node = ((const NodeId *)(const void *)cursor->path.data)[i];
        const Node *above = node_at(tree, cursor->node);
        cursor->main_depth += cursor->main_depth == above->depth && above->next == node;
        cursor->node = node;
        Move ply = node_at(tree, node)->move;
        Turn turn = ff_tree_turn(tree, node);
        ff_game_push_turn(cursor->game, &turn, is_forced(&cursor->game->current, ply));
    }
    if (cursor->path.failed || !ff_game_reserve(cursor->game)) {
        return false;
    }
    ff_game_conclude(cursor->game);
    return true;
}

static fourfold_status seek(GameCursor *cursor, const fourfold_tree *tree, NodeId node,
                            fourfold_error *error)
{
    if (!is_node(tree, node)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the tree has no node %u", (unsigned)node);
    }
    if (!cursor->game) {
        cursor->game = ff_game_begin(&tree->start, tree->starts_as_set_up);
        cursor->node = FOURFOLD_ROOT;
    }
    if (!cursor->game || !walk_to(cursor, &tree->data, node)) {
        return FAIL_NO_MEMORY(error);
    }
    const Node *last = node_at(&tree->data, node);
    bool ends_main_line = !last->next && cursor->main_depth == last->depth;
    const char *actions = ends_main_line ? ff_tree_find_tag(&tree->data, "Actions") : NULL;
    /* As in judging a record, a tag that says `?` is not given. */
    bool is_given = actions && strcmp(actions, "?") != 0;
    if (!is_given) {
        return FOURFOLD_OK;
    }
    /* Actions may come in before the last ply, so the next walk does not count on it. */
    cursor->node = last->parent ? last->parent : node;
    return ff_game_apply_actions(cursor->game, actions, last->depth, error);
}

fourfold_status fourfold_tree_game(const fourfold_tree *tree, fourfold_node node,
                                   fourfold_game **game, fourfold_error *error)
{
    GameCursor cursor = {0};
    fourfold_status status = seek(&cursor, tree, node, error);
    if (!status && !ff_read_live_tags(cursor.game, tree, node)) {
        status = FAIL_NO_MEMORY(error);
    }
    if (!status) {
        cursor.game->source = ff_tree_clone(tree);
        status = cursor.game->source ? FOURFOLD_OK : FAIL_NO_MEMORY(error);
    }
    if (!status) {
        *game = cursor.game;
        cursor.game = NULL;
    }
    ff_release_game_cursor(&cursor);
    return status;
}

fourfold_status fourfold_tree_borrow_game(fourfold_tree *tree, fourfold_node node,
                                          const fourfold_game **game, fourfold_error *error)
{
    fourfold_status status = seek(&tree->game_cursor, tree, node, error);
    if (!status) {
        tree->game_cursor.game->source = tree;
        *game = tree->game_cursor.game;
    }
    return status;
}
