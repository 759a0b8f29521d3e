/* FormerRules: the game is played as the first release judged it, wherever a later correction
 * changes which moves are legal. The token is Fourfold's own: a record whose moves fit only these
 * rules is judged by them, so that what that release saved still opens. */
#include "board14/rules14.h"

/* Comes first, and so finds the usual masks. */
static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    for (Seat seat = 0; seat < SEATS; seat++) {
        rules->base_rank[seat] = nth_rank(seat, rules->base_rank_number);
        rules->castling_piece[seat] = ROOK;
    }
    if (rules->promotions[0] == PROMOTED_QUEEN) {
        rules->promotion_count = 1;
    }
}

const Rule ff_rule_former_rules = {
    .token = FORMER_RULES_TOKEN,
    .traits = RULE_FORMER,
    /* Every trait that no token of that release had. */
    .conflicts = ~(uint32_t)(RULE_EN_PASSANT | RULE_WALKING_KINGS | RULE_NO_CHECK | RULE_NO_ROYALS |
                             RULE_FORCED_CAPTURES | RULE_AIM_TO_LOSE | RULE_LIVES |
                             RULE_BARE_KING_CAN_WIN | RULE_NO_POINTS_FOR_PLAY | RULE_TESTED_MOVES),
    .compile = compile,
};
