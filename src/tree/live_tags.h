/* The tags for what a game in play has beside its plies and actions. `DrawOffers` names the players
 * who want a draw. `TurnClock` has the milliseconds left and used in a turn that has begun. */
#pragma once

#include "game/game.h"
#include "model/tree.h"

#define DRAW_OFFERS_TAG "DrawOffers"
#define TURN_CLOCK_TAG "TurnClock"
#define TIME_CONTROL_TAG "TimeControl"

void ff_write_live_tags(Tree *tree, const fourfold_game *game);
/* Gives a game that has been played up to `node` its clocks; and at the end of the main line, what
 * the two tags say. A tag that makes no sense is passed over. False without memory. */
bool ff_read_live_tags(fourfold_game *game, const fourfold_tree *tree, NodeId node);
