/* Taboo: no move may leave any royal in check, or put a player out. */
#include "board14/attacks14.h"

static const char *refuse_move(const Position14 *after, const Position14 *before, Move move,
                               Taken taken)
{
    (void)move;
    for (Seat seat = 0; seat < SEATS; seat++) {
        bool loses_all = has_seat(taken.seats, seat) && !has_pieces(after, seat);
        if (loses_all && has_seat(before->moving, seat)) {
            return "no move may put a player out";
        }
        if (any(checkers14(after, seat))) {
            return "no move may leave a royal in check";
        }
    }
    return NULL;
}

const Rule ff_rule_taboo = {
    .token = "Taboo",
    .traits = RULE_NO_CHECKING | RULE_TESTED_MOVES,
    .conflicts = RULE_HIDDEN_PIECES | RULE_NO_ROYALS,
    .refuse_move = refuse_move,
};
