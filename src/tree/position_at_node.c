/* The position at any node of a tree, for about as many moves as lie between it and the last. */
#include "tree/tree.h"

enum { CHECKPOINT_PLIES = 32 };

static NodeId *path_of(const fourfold_tree *tree)
{
    return (NodeId *)(void *)tree->path.data;
}

static bool make_room(Buffer *buffer, size_t size)
{
    return size <= buffer->capacity || buffer_ensure(buffer, size - buffer->length);
}

/* Makes the path lead to the node, and returns the depth at which it leaves the old one. */
static size_t update_path(fourfold_tree *tree, NodeId node, size_t old_depth)
{
    NodeId *path = path_of(tree);
    size_t depth = node_at(&tree->data, node)->depth;
    for (; depth > 0 && (depth > old_depth || path[depth] != node); depth--) {
        path[depth] = node;
        node = node_at(&tree->data, node)->parent;
    }
    return depth;
}

static void play_node(fourfold_position *position, const Tree *tree, NodeId id)
{
    if (LIKELY(!node_at(tree, id)->has_steps)) {
        ff_apply_ply(position, node_at(tree, id)->move);
        return;
    }
    Turn turn = ff_tree_turn(tree, id);
    ff_apply_turn(position, &turn);
}

const fourfold_position *ff_tree_seek(fourfold_tree *tree, NodeId node)
{
    size_t size = used_bytes(&tree->start);
    size_t goal = node_at(&tree->data, node)->depth;
    if (!make_room(&tree->path, (goal + 1) * sizeof(NodeId)) ||
        !make_room(&tree->checkpoints, (goal / CHECKPOINT_PLIES + 1) * size)) {
        tree->seek_failed = true;
        return NULL;
    }
    if (!tree->cursor_node) {
        borrow_position(&tree->cursor, &tree->start);
        memcpy(tree->checkpoints.data, &tree->start, size);
    }
    size_t old_depth = node_at(&tree->data, tree->cursor_node)->depth;
    size_t depth = update_path(tree, node, old_depth);
    if (depth < old_depth) {
        memcpy(&tree->cursor, tree->checkpoints.data + depth / CHECKPOINT_PLIES * size, size);
        depth -= depth % CHECKPOINT_PLIES;
    }
    while (depth++ < goal) {
        play_node(&tree->cursor, &tree->data, path_of(tree)[depth]);
        if (depth % CHECKPOINT_PLIES == 0) {
            memcpy(tree->checkpoints.data + depth / CHECKPOINT_PLIES * size, &tree->cursor, size);
        }
    }
    tree->cursor_node = node;
    return &tree->cursor;
}
