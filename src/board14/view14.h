/* What a seat may know of a game with RULE_HIDDEN_PIECES. */
#pragma once

#include "board14/position14.h"

/* Whether the rules hide pieces now. The end of the game shows everything. */
static inline bool has_fog(const Position14 *position)
{
    return has_rule(position, RULE_HIDDEN_PIECES) && !is_over14(position);
}

/* The playable squares that neither the seat nor its partner sees. */
void ff_hidden_squares14(const Position14 *position, Seat seat, Bits *hidden);
/* Makes `view` the position without all that the seat may not know, and `rules` the rules for it.
 * To its pieces the fog is a wall, so that they keep their moves and gain none. */
void ff_view14(Position14 *view, Rules14 *rules, const Position14 *position, Seat seat);
