/* OppX=N: the opposite player's pieces score N times, until someone is out. */
#pragma once

#include "board14/position14.h"

ALWAYS_INLINE int32_t opposite_factor(const Position14 *position, Seat taker, Seat owner)
{
    bool applies = (taker ^ owner) == 2 && position->active == ALL_SEATS;
    return applies ? position->rules->settings.scoring.opposite_multiplier : 1;
}
