/* Giveaway: no piece is royal, captures are forced, and to have no move or no piece wins. */
#include "board14/endings14.h"

static void after_running_out(Position14 *position, Seat seat)
{
    ff_declare_winners14(position, FOURFOLD_NO_MOVES, team_of(position, seat));
}

const Rule ff_rule_giveaway = {
    .token = "Giveaway Antichess",
    .traits = RULE_NO_ROYALS | RULE_FORCED_CAPTURES | RULE_AIM_TO_LOSE | RULE_TESTED_MOVES,
    .after_running_out = after_running_out,
};
