/* Giveaway: no piece is royal, captures are forced, and to have no move or no piece wins. */
#pragma once

#include "board14/elimination14.h"

ALWAYS_INLINE bool forces_captures(const Position14 *position)
{
    return position->rules->settings.legality.giveaway;
}

static inline void win_giveaway(Position14 *position, Seat seat)
{
    ff_finish14(position, FOURFOLD_NO_MOVES, team_of(position, seat));
}
