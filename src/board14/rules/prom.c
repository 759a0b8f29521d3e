/* Prom=N: pawns promote on the Nth rank from their own edge, or never if there is no such rank. */
#include "board14/rules14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    for (Seat seat = 0; seat < SEATS; seat++) {
        rules->promotion_rank[seat] = nth_rank(seat, (uint64_t)value->number);
    }
}

const Rule ff_rule_prom = {
    .token = "Prom",
    .takes = "a rank from 1 to 99",
    .least = 1,
    .most = 99,
    .compile = compile,
};
