#pragma once

#include "game/game.h"
#include "model/tree.h"

/* Sets the game's own tags, and those that say how it stands, such as `Result`. What the tree
 * states already is kept, unless the game `has_changed` since it was read. */
void ff_tag_outcome(Tree *tree, const fourfold_game *game, bool has_changed);
