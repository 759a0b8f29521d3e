/* BarePieceLoses: a player whose turn comes with one piece is out, unless it can take a live one.
 */
#include "board14/generate14.h"
#include "board14/reserves14.h"

static void compile(Rules14 *rules, const RuleValue *value)
{
    (void)value;
    rules->minor_piece_can_win = true;
}

static bool must_leave(const Position14 *position, Seat seat)
{
    unsigned pieces = count_squares(position->army[seat]);
    for (unsigned place = 0; has_rule(position, RULE_BANKS) && place < MOST_BANK_KINDS; place++) {
        pieces += position->reserves.bank[seat][place];
    }
    if (pieces != 1 || is_mid_turn(position) || placing_seats(position)) {
        return false;
    }
    Move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = ff_legal_moves14(position, seat, moves); i-- > 0;) {
        if (is_forced_capture(position, moves[i])) {
            return false;
        }
    }
    return true;
}

const Rule ff_rule_bare_piece_loses = {
    .token = "BarePieceLoses",
    .traits = RULE_FORCED_EXITS,
    .compile = compile,
    .must_leave = must_leave,
};
