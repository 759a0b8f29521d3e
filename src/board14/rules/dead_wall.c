/* DeadWall: dead pieces cannot be taken. */
#include "board14/rules14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    rules->dead_prey = NO_BITS;
}

const Rule ff_rule_dead_wall = {.token = "DeadWall", .compile = compile};
