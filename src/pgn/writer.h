#pragma once

#include "model/tree.h"

/* Appends the game as PGN or PGN4, by its board. `flags` are FOURFOLD_WRITE_ flags. */
void ff_write_tree(Buffer *out, const Tree *tree, uint32_t flags);
/* Only the plies, with their notes and variations, in lines of any length. */
void ff_write_moves(Buffer *out, const Tree *tree);
