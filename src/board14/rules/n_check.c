/* N-check: each new attacker of a royal costs a life, and to have none left counts as mate. */
#include "board14/position14.h"

enum { MOST_LIVES = 1000000 };

static bool is_implied(const Setup14 *setup)
{
    return setup->extras.values.has_lives;
}

/* One number for all, or four with dashes between them. */
static bool parse(Slice text, RuleValue *value)
{
    Seat count = 0;
    for (const char *at = text.data, *end = slice_end(text), *dash = at; dash; count++) {
        dash = memchr(at, '-', (size_t)(end - at));
        uint64_t lives;
        if (count == SEATS || !ff_parse_number(slice_between(at, dash ? dash : end), &lives) ||
            lives < 1 || lives > MOST_LIVES) {
            return false;
        }
        for (Seat seat = count; seat < SEATS; seat++) {
            value->by_seat[seat] = (int32_t)lives;
        }
        at = dash ? dash + 1 : end;
    }
    return count == 1 || count == SEATS;
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    memcpy(rules->lives, value->by_seat, sizeof rules->lives);
    rules->minor_piece_can_win = true;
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
    .takes = "a number of lives from 1 to 1000000, or four such with dashes between them",
    .parse = parse,
    .is_implied = is_implied,
    .compile = compile,
    .after_check = after_check,
};
