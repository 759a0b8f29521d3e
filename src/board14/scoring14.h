/* Points on the large board. */
#pragma once

#include "board14/position14.h"

/* A zombie earns nothing. */
ALWAYS_INLINE void award(Position14 *position, Seat seat, int32_t points)
{
    if (is_active(position, seat) && !has_rule(position, RULE_NO_SCORE)) {
        position->points[seat] += points;
    }
}

/* Points for captures and checks. */
ALWAYS_INLINE void award_for_play(Position14 *position, Seat seat, int32_t points)
{
    if (!has_rule(position, RULE_NO_SCORE | RULE_NO_POINTS_FOR_PLAY) && is_active(position, seat)) {
        position->points[seat] += points;
    }
}

/* Each of the seats gets an equal part, rounded up. */
void ff_share_points(Position14 *position, unsigned seats, int32_t total);
/* What the seat's royal is worth. */
int32_t ff_royal_value(const Position14 *position, Seat seat);
/* A player who resigns with no royal to leave standing leaves the worth of a mate to the others. */
void ff_pay_for_missing_royal(Position14 *position, Seat leaver);
/* The one player who is left, if any, takes the standing kings. */
void ff_pay_last_player(Position14 *position);
/* Pays the active players for a draw. `leaver`, if not NO_SEAT, gets no standing king. */
void ff_pay_for_draw(Position14 *position, Seat leaver);
/* The seats with the highest score. */
unsigned ff_leaders(const Position14 *position);
