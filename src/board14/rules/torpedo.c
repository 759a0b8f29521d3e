/* Torpedo: pawns double-step from any rank, but never over the one on which they promote. */
#include "board14/rules14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    for (Seat seat = 0; seat < SEATS; seat++) {
        Bits about_to_promote = shifted(rules->promotion_rank[seat], -forward14(seat));
        rules->base_rank[seat] = ~rules->walls & ~about_to_promote;
    }
}

const Rule ff_rule_torpedo = {.token = "Torpedo", .compile = compile};
