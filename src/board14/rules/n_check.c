/* N-check: each new attacker of a royal costs a life, and to have none left counts as mate. */
#include "board14/position14.h"

static bool is_implied(const Setup14 *setup)
{
    return setup->extras.values.has_lives;
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    rules->lives = value->number;
}

static void after_check(Position14 *position, Seat checked, unsigned new_attackers)
{
    int32_t left = position->lives[checked] - (int32_t)new_attackers;
    position->lives[checked] = left > 0 ? left : 0;
    position->reversible_plies = 0;
}

const Rule ff_rule_n_check = {
    .token = "-check",
    .traits = RULE_LIVES,
    .takes = "a number of lives from 1 to 1000000",
    .least = 1,
    .most = 1000000,
    .is_implied = is_implied,
    .compile = compile,
    .after_check = after_check,
};
