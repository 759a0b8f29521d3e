/* AnyCapture: one's own and a partner's pieces may be taken too, royals apart, for no points. */
#include "board14/position14.h"

static int32_t value_capture(const Position14 *before, Seat taker, Seat owner, int32_t points)
{
    return has_seat(team_of(before, taker), owner) ? 0 : points;
}

const Rule ff_rule_any_capture = {
    .token = "AnyCapture",
    .traits = RULE_FRIENDLY_FIRE | RULE_TESTED_MOVES,
    .value_capture = value_capture,
};
