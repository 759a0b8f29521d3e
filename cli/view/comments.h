/* Comments as they are shown to a reader. */
#ifndef CLI_VIEW_COMMENTS_H
#define CLI_VIEW_COMMENTS_H

#include <fourfold.h>

/* Appends the words of the ply's comments, each after one space, leaving out what is meant for
 * programs: `[%clk ...]` and its like, and PGN4's `date=` and `clock=`. */
void append_comments(fourfold_buffer *out, const fourfold_tree *tree, fourfold_node node,
                     bool before);

#endif
