/* The state of a diagram in English. All of it is ASCII that needs no escaping. */
#pragma once

#include "draw/diagram.h"

/* Appends "Blue to move, in check" or "Checkmate: White wins". */
void ff_add_status(const Diagram *diagram, Buffer *out);
/* "resigned" or "in check"; empty for a player who is in and not checked. */
const char *ff_player_status(const Diagram *diagram, fourfold_player player);
/* Appends the separator and "3 lives", for an active player under N-check; or in Three-check
 * "2 checks to give". */
void ff_add_lives(const Diagram *diagram, fourfold_player player, const char *separator,
                  Buffer *out);
/* Appends the separator and "39 to spend" or "4 freezes (wait 3), 2 jumps", if the player has any.
 */
void ff_add_reserves(const Diagram *diagram, fourfold_player player, const char *separator,
                     Buffer *out);
