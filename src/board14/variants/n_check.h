/* N-check: each new attacker of a royal costs a life, and to have none left counts as mate. */
#pragma once

#include "board14/position14.h"

ALWAYS_INLINE void lose_lives(Position14 *position, Seat seat, unsigned new_attackers)
{
    if (position->rules->has_lives) {
        int32_t left = position->lives[seat] - (int32_t)new_attackers;
        position->lives[seat] = left > 0 ? left : 0;
        position->reversible_plies = 0;
    }
}

ALWAYS_INLINE bool is_out_of_lives(const Position14 *position, Seat seat)
{
    return position->rules->has_lives && position->lives[seat] == 0 && is_checkable(position, seat);
}
