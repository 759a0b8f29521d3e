/* The position at any node of a tree, for about as many moves as lie between it and the last. */
#include "tree/tree.h"

enum { LANDMARK_GAP = 32 };

static NodeId *trail_of(const fourfold_tree *tree)
{
    return (NodeId *)(void *)tree->trail.data;
}

static bool make_room(Buffer *buffer, size_t size)
{
    return size <= buffer->capacity || buffer_ensure(buffer, size - buffer->length);
}

/* Makes the trail lead to the node, and returns the depth at which it leaves the old one. */
static size_t update_trail(fourfold_tree *tree, NodeId node, size_t old_depth)
{
    NodeId *trail = trail_of(tree);
    size_t depth = node_at(&tree->data, node)->depth;
    for (; depth > 0 && (depth > old_depth || trail[depth] != node); depth--) {
        trail[depth] = node;
        node = node_at(&tree->data, node)->parent;
    }
    return depth;
}

const fourfold_position *ff_tree_seek(fourfold_tree *tree, NodeId node)
{
    size_t size = used_bytes(&tree->start);
    size_t goal = node_at(&tree->data, node)->depth;
    if (!make_room(&tree->trail, (goal + 1) * sizeof(NodeId)) ||
        !make_room(&tree->landmarks, (goal / LANDMARK_GAP + 1) * size)) {
        tree->seek_failed = true;
        return NULL;
    }
    if (!tree->cursor_node) {
        borrow_position(&tree->cursor, &tree->start);
        memcpy(tree->landmarks.data, &tree->start, size);
    }
    size_t old_depth = node_at(&tree->data, tree->cursor_node)->depth;
    size_t depth = update_trail(tree, node, old_depth);
    if (depth < old_depth) {
        memcpy(&tree->cursor, tree->landmarks.data + depth / LANDMARK_GAP * size, size);
        depth -= depth % LANDMARK_GAP;
    }
    while (depth++ < goal) {
        ff_apply_ply(&tree->cursor, node_at(&tree->data, trail_of(tree)[depth])->move);
        if (depth % LANDMARK_GAP == 0) {
            memcpy(tree->landmarks.data + depth / LANDMARK_GAP * size, &tree->cursor, size);
        }
    }
    tree->cursor_node = node;
    return &tree->cursor;
}
