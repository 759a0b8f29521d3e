/* A game's tree as JSON for the page, which web/game.js unpacks. */
#ifndef CLI_VIEW_PLIES_H
#define CLI_VIEW_PLIES_H

#include <fourfold.h>

/* Appends a list with a row for the start and for each ply, a parent always before its children:
 *
 *     [parent's row, move number, player, notation, from, to, status, cells, FEN, {the rest}]
 *
 * `cells` and `FEN` hold only what differs from the parent; see snapshot.h. Gives FOURFOLD_LIMIT as
 * soon as `out` is longer than `limit`. */
fourfold_status append_plies(fourfold_tree *tree, size_t limit, fourfold_buffer *out);

#endif
