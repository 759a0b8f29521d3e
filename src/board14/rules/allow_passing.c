/* AllowPassing: a player who is not in check may pass the turn. */
#include "board14/attacks14.h"
#include "board14/steps14.h"

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    Seat seat = position->turn;
    if (is_active(position, seat) && has_pieces(position, seat) && !is_mid_turn(position) &&
        may_do_without_moving(position, moves, count) && ff_is_allowed14(position, new_pass14())) {
        moves[count++] = new_pass14();
    }
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    if (move_type(step) != MOVE_PASS) {
        return NULL;
    }
    if (!is_active(position, position->turn)) {
        return "a zombie cannot pass";
    }
    if (!is_royal_safe(position, position->turn)) {
        return "a player in check cannot pass";
    }
    return is_mid_turn(position) ? "a pass cannot follow a spell" : NULL;
}

const Rule ff_rule_allow_passing = {
    .token = "AllowPassing",
    .traits = RULE_PASSES | RULE_RESERVES | RULE_TESTED_MOVES,
    .conflicts = RULE_AIM_TO_LOSE,
    .add_steps = add_steps,
    .explain_step = explain_step,
};
