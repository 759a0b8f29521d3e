/* The tags that were set on a game. They wait there until it is saved. */
#pragma once

#include "game/game.h"
#include "model/tree.h"

/* Sets them in the tree: all of them, or only those that were given as the game now stands. */
void ff_apply_given_tags(Tree *tree, const fourfold_game *game, bool only_current);
