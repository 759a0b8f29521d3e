#pragma once

#include "api/position.h"
#include "model/tree.h"
#include "notation/fen.h"

/* A game that moves about a tree. Starts from all zeros. */
typedef struct {
    fourfold_game *game; /* its first steps are the plies that lead to `node` */
    NodeId node;
    uint32_t main_depth; /* how many of those are the main line's */
    Buffer path;         /* scratch */
} GameCursor;

/* Starts from all zeros. */
struct fourfold_tree {
    Tree data;
    fourfold_position start; /* keeps the origin for the other two */
    fourfold_position cursor;
    NodeId cursor_node;
    /* The last ply of the main line as it was judged, and how the game stood then. */
    fourfold_position ending;
    NodeId ending_node;
    bool starts_as_set_up;   /* its first position is the origin's setup */
    const char *dated_setup; /* the name of its start, if only the tag Date gave that */
    /* The way from the root to the cursor: its nodes by depth, and a position every few plies. */
    Buffer path, checkpoints;
    bool seek_failed;
    GameCursor game_cursor; /* released when the main line changes */
};

/* Empties the tree, and keeps its memory. */
void ff_tree_begin(fourfold_tree *tree, const fourfold_position *start);
void ff_tree_end(fourfold_tree *tree);
/* NULL without memory. */
fourfold_tree *ff_tree_clone(const fourfold_tree *tree);
NodeId ff_last_of_main_line(const Tree *tree);
/* Adds a legal ply, with its notation, after the node at which `position` stands. */
NodeId ff_tree_append(fourfold_tree *tree, NodeId node, const fourfold_position *position,
                      const Turn *turn);
/* The position after the node's ply and nothing more; NULL without memory. */
const fourfold_position *ff_tree_seek(fourfold_tree *tree, NodeId node);
void ff_release_game_cursor(GameCursor *cursor);

/* Refuses a tag that a caller may not set. */
fourfold_status ff_check_settable_tag(fourfold_board board, const char *name, const char *value,
                                      fourfold_error *error);
/* Sets a caller's tag. A `Result` also stands for the token that closes the moves. */
void ff_tree_give_tag(Tree *tree, const char *name, const char *value);

/* Makes the buffer hold the position's FEN with a NUL, and returns it; NULL without memory. */
const char *ff_set_fen(Buffer *text, const fourfold_position *position, uint32_t flags);

/* Sets the tags that fix the start and the rules. `setup` is the large board's start, if the
 * tree's first position has not changed since. */
void ff_tag_start(fourfold_tree *tree, const Setup14 *setup);
/* Sets StartFen4, in a tree that has a `dated_setup`. */
void ff_tag_dated_start(fourfold_tree *tree);
/* The name of the setup that a PGN4 of that date has if it gives none, or of the other one. */
const char *ff_setup_of_date(Slice date, bool other_setup);

static inline bool is_node(const fourfold_tree *tree, NodeId node)
{
    return node < tree->data.nodes.length / sizeof(Node) && !node_at(&tree->data, node)->deleted;
}

/* The value of the tag FEN, for a start on the small board. */
void ff_write_start_fen(const fourfold_position *start, char fen[LONGEST_FEN]);
