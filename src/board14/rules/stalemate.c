/* Stalemate=win, loss or draw: the outcome for the player who is stalemated. */
#include "board14/rules14.h"

static bool parse(Slice name, RuleValue *value)
{
    static const char *const NAMES[] = {
        [STALEMATE_WINS] = "win", [STALEMATE_LOSES] = "loss", [STALEMATE_DRAWS] = "draw"};
    for (value->number = STALEMATE_WINS; value->number <= STALEMATE_DRAWS; value->number++) {
        if (ff_equal_ignoring_case(name, NAMES[value->number])) {
            return true;
        }
    }
    return false;
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    rules->stalemate = (StalemateOutcome)value->number;
}

const Rule ff_rule_stalemate = {
    .token = "Stalemate",
    .takes = "win, loss or draw",
    .parse = parse,
    .compile = compile,
};
