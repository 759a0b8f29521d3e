/* When each hook of a Rule is called. Each function runs that hook for all the game's rules. */
#pragma once

#include "board14/position14.h"

/* A live piece that is no royal is taken. `points` is what it is worth so far. */
static inline int32_t run_value_capture(const Position14 *before, Seat taker, Seat owner,
                                        int32_t points)
{
    for (const GivenRule *given = before->rules->list.given; given->rule; given++) {
        if (given->rule->value_capture) {
            points = given->rule->value_capture(before, taker, owner, points);
        }
    }
    return points;
}

/* A royal is to be paid for: it is mated or taken, or still stands when the game ends. */
static inline int32_t run_value_royal(const Position14 *position, int32_t points)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->value_royal) {
            points = given->rule->value_royal(position, points);
        }
    }
    return points;
}

/* A move has brought new attackers onto a royal. Mate is judged afterwards. With partners,
 * ff_make14 looks for checks only if the game has RULE_LIVES. */
static inline void run_after_check(Position14 *position, Seat checked, unsigned new_attackers)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->after_check) {
            given->rule->after_check(position, checked, new_attackers);
        }
    }
}

/* A seat is put out by another, or by NO_SEAT. */
static inline void run_before_army_dies(Position14 *position, Seat loser, fourfold_fate fate,
                                        Seat by)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->before_army_dies) {
            given->rule->before_army_dies(position, loser, fate, by);
        }
    }
}

/* A move has been scored and its mates judged, the game goes on, and the turn has yet to pass. */
static inline void run_after_move(Position14 *position, Seat mover)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->after_move && !is_over14(position)) {
            given->rule->after_move(position, mover);
        }
    }
}

/* A player has lost the last piece, or is stalemated and no rule makes that a loss or a draw. The
 * first hook takes the place of the usual outcome. Returns whether there was one. */
static inline bool run_after_running_out(Position14 *position, Seat seat)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->after_running_out) {
            given->rule->after_running_out(position, seat);
            return true;
        }
    }
    return false;
}
