/* Play4Mate: captures and checks score nothing, and between two players mate decides. */
#include "board14/position14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    if (rules->two_player) {
        rules->traits |= RULE_NO_SCORE;
    }
}

/* Successive mates pay 24, 32 and 48: 96 over the seats that are still on the board. */
static int32_t value_royal(const Position14 *position, int32_t points)
{
    (void)points;
    int32_t on_board = SEATS - (int32_t)count_bits(position->gone);
    return 96 / (on_board > 2 ? on_board : 2);
}

const Rule ff_rule_play_for_mate = {
    .token = "Play4Mate Play-4-Mate",
    .traits = RULE_NO_POINTS_FOR_PLAY,
    .compile = compile,
    .value_royal = value_royal,
};
