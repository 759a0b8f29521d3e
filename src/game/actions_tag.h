/* The tag `Actions` holds what a game's moves cannot show: the resignations that wait for a turn,
 * or that waited until the last step ended the game, and that step if it is no ply. */
#pragma once

#include "base/writer.h"
#include "game/game.h"

/* Applies the tag's value to a game whose first steps are `plies` recorded plies. The last of those
 * may move to a later step. */
fourfold_status ff_game_apply_actions(fourfold_game *game, const char *actions, size_t plies,
                                      fourfold_error *error);
/* Writes the tag's value, which may be empty. */
void ff_game_write_actions(Writer *writer, const fourfold_game *game);
