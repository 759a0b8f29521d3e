/* Teammate=N: Red's partner is Blue, Yellow or Green. */
#include "board14/rules14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    for (Seat seat = 0; rules->traits & RULE_PARTNERS && seat < SEATS; seat++) {
        /* Each way to pair four seats is an exclusive or with Red's partner. */
        rules->partner[seat] = (uint8_t)(seat ^ (Seat)value->number);
    }
}

const Rule ff_rule_teammate = {
    .token = "Teammate",
    .takes = "1, 2 or 3",
    .least = FOURFOLD_BLUE,
    .most = FOURFOLD_GREEN,
    .compile = compile,
};
