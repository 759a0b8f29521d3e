/* When each hook of a Rule is called. Each function runs that hook for all the game's rules. */
#pragma once

#include "board14/position14.h"

/* An active seat's turn has come, and it has a move. Returns the rule that makes it resign all
 * the same, or NULL. Needs RULE_FORCED_EXITS. */
static inline const Rule *run_must_leave(const Position14 *position, Seat seat)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->must_leave && given->rule->must_leave(position, seat)) {
            return given->rule;
        }
    }
    return NULL;
}

/* The moves of the pieces of the seat to move have been listed, or none if its pieces may not move
 * now. The hook adds its own steps, and returns the new count. Needs RULE_RESERVES. */
static inline size_t run_add_steps(const Position14 *position, Move *moves, size_t count)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->add_steps) {
            count = given->rule->add_steps(position, moves, count);
        }
    }
    return count;
}

/* The enemy pieces that reach a square have been found, and the seat's royal stands there or would
 * cross it. The hook takes out those that give no check. Needs RULE_TESTED_MOVES. */
static inline void run_limit_attackers(const Position14 *position, unsigned square, Seat seat,
                                       Bits *attackers)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->limit_attackers) {
            given->rule->limit_attackers(position, square, seat, attackers);
        }
    }
}

/* A live piece that is no royal, or a bounty, is taken. `points` is what it is worth so far. */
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

/* The pieces have moved and a live one was taken. The move may yet prove illegal, and its mover
 * need not be the seat to move. Needs RULE_TESTED_MOVES. */
static inline Taken run_after_capture(Position14 *after, const Position14 *before, Move move,
                                      Taken taken)
{
    for (const GivenRule *given = after->rules->list.given; given->rule; given++) {
        if (given->rule->after_capture) {
            given->rule->after_capture(after, before, move, &taken);
        }
    }
    return taken;
}

/* A rule's objection to a move. Both are NULL if there is none. */
typedef struct {
    const Rule *rule;
    const char *reason; /* follows "under TOKEN, " */
} Refusal;

/* A step has been refused, and this may be the rule that it breaks. */
static inline Refusal run_explain_step(const Position14 *position, Move step)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        const Rule *rule = given->rule;
        const char *reason = rule->explain_step ? rule->explain_step(position, step) : NULL;
        if (reason) {
            return (Refusal){rule, reason};
        }
    }
    return (Refusal){NULL, NULL};
}

/* Any step has changed the board, and the reserves must follow. The step may yet prove illegal.
 * Needs RULE_RESERVES. */
static inline void run_after_step(Position14 *after, const Position14 *before, Move step)
{
    for (const GivenRule *given = after->rules->list.given; given->rule; given++) {
        if (given->rule->after_step) {
            given->rule->after_step(after, before, step);
        }
    }
}

/* The pieces have moved, and nothing has been scored. The generator with masks does not ask, so a
 * rule without RULE_TESTED_MOVES must build the same limit into it. */
static inline Refusal run_refuse_move(const Position14 *after, const Position14 *before, Move move,
                                      Taken taken)
{
    for (const GivenRule *given = after->rules->list.given; given->rule; given++) {
        const Rule *rule = given->rule;
        const char *reason =
            rule->refuse_move ? rule->refuse_move(after, before, move, taken) : NULL;
        if (reason) {
            return (Refusal){rule, reason};
        }
    }
    return (Refusal){NULL, NULL};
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

/* A turn's last step has been scored, or a game is about to start. The hook may add to the marks.
 * Needs RULE_RESERVES. */
static inline void run_before_checks(Position14 *position, Marks *marks)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->before_checks) {
            given->rule->before_checks(position, marks);
        }
    }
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

/* A seat is put out by another, or by NO_SEAT. Where its royal is taken, this comes while the
 * pieces move, and again once its army is dead. */
static inline void run_before_army_dies(Position14 *position, Seat loser, fourfold_fate fate,
                                        Seat by)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->before_army_dies) {
            given->rule->before_army_dies(position, loser, fate, by);
        }
    }
}

/* A move has been scored and the other seats' mates judged, and the game goes on. The hook may add
 * to the move's marks. */
static inline void run_after_mates(Position14 *after, const Position14 *before, Move move,
                                   Marks *marks)
{
    for (const GivenRule *given = after->rules->list.given; given->rule; given++) {
        if (given->rule->after_mates && !is_over14(after)) {
            given->rule->after_mates(after, before, move, marks);
        }
    }
}

/* The move is done, the game goes on, and the turn has yet to pass. */
static inline void run_after_move(Position14 *position, Seat mover)
{
    for (const GivenRule *given = position->rules->list.given; given->rule; given++) {
        if (given->rule->after_move && !is_over14(position)) {
            given->rule->after_move(position, mover);
        }
    }
}

/* A player's turn comes with no piece, or in a stalemate that no rule makes a loss or a draw. The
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
