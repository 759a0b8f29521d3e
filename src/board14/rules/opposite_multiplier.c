/* OppX=N: the opposite player's pieces score N times, until someone is out. */
#include "board14/position14.h"

extern const Rule ff_rule_opposite_multiplier;

static int32_t value_capture(const Position14 *before, Seat taker, Seat owner, int32_t points)
{
    if (owner != opposite_seat(taker) || before->active != ALL_SEATS) {
        return points;
    }
    return points * rule_value(before->rules, &ff_rule_opposite_multiplier)->number;
}

const Rule ff_rule_opposite_multiplier = {
    .token = "OppX OppositeX",
    .takes = "a number up to 1000",
    .most = 1000,
    .value_capture = value_capture,
};
