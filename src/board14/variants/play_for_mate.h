/* Play4Mate and PointsForMate: what play and royals are worth. */
#pragma once

#include "board14/elimination14.h"

/* A two-player game under Play4Mate keeps no score. */
ALWAYS_INLINE bool is_decided_by_mate(const Position14 *position)
{
    return position->rules->two_player && position->rules->settings.scoring.play_for_mate;
}

/* Points for captures and checks. */
ALWAYS_INLINE void award_for_play(Position14 *position, Seat seat, int32_t points)
{
    if (!position->rules->settings.scoring.play_for_mate) {
        award(position, seat, points);
    }
}

/* What a stalemate pays, and a draw shares out. */
static inline int32_t stake_of(const Position14 *position)
{
    return is_decided_by_mate(position) ? 0 : position->rules->settings.scoring.mate_points;
}

/* Under Play4Mate, successive mates pay 24, 32 and 48: 96 over the seats still on the board. */
static inline int32_t royal_value(const Position14 *position, Seat seat)
{
    if (has_seat(position->worthless, seat) || is_decided_by_mate(position)) {
        return 0;
    }
    if (!position->rules->settings.scoring.play_for_mate) {
        return stake_of(position);
    }
    int32_t on_board = SEATS - (int32_t)count_bits(position->gone);
    return 96 / (on_board > 2 ? on_board : 2);
}
