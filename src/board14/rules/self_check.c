/* SelfCheck: each attacker that a move brings onto the mover's own royal costs the mover a life.
 * It needs lives, and a rule that allows such a move. */
#include "board14/attacks14.h"
#include "board14/endings14.h"

static void after_mates(Position14 *after, const Position14 *before, Move move, Marks *marks)
{
    (void)move;
    Seat mover = before->turn;
    unsigned gained = count_squares(checkers14(after, mover) & ~standing_checkers14(before, mover));
    if (!gained || is_mid_turn(after) || !has_rule(after, RULE_LIVES) ||
        !has_rule(after, RULE_NO_CHECK)) {
        return;
    }
    marks->checks++;
    run_after_check(after, mover, gained);
    /* With partners, a mate waits for its victim's turn. */
    if (is_out_of_lives(after, mover) && !has_rule(after, RULE_PARTNERS)) {
        marks->outs++;
        ff_put_out(after, mover, FOURFOLD_PLAYER_CHECKMATED, mover);
    }
}

const Rule ff_rule_self_check = {.token = "SelfCheck", .after_mates = after_mates};
