/* Sideways: a pawn may also step to an empty square beside it, unless a slider pins it. */
#include "board14/attacks14.h"
#include "board14/pieces14.h"

/* Only a pin along the pawn's rank needs this: any other makes the step illegal anyway. */
static const char *refuse_move(const Position14 *after, const Position14 *before, Move move,
                               Taken taken)
{
    (void)after;
    (void)taken;
    Seat seat = cell_seat(before->cells[move_from(move)]);
    if (move_type(move) != MOVE_SIDEWAYS || has_rule(before, RULE_NO_CHECK) ||
        before->royal[seat] == move_from(move) || !is_checkable(before, seat)) {
        return NULL;
    }
    Position14 without = *before;
    ff_lift14(&without, move_from(move));
    Bits uncovered = checkers14(&without, seat) & ~checkers14(before, seat);
    Bits sliders = before->traits[TRAIT_STRAIGHT] & straight_lines(before->royal[seat]);
    return intersect(uncovered, sliders) ? "a pinned pawn cannot step sideways" : NULL;
}

const Rule ff_rule_sideways = {
    .token = "Sideways",
    .traits = RULE_SIDEWAYS_PAWNS,
    .refuse_move = refuse_move,
};
