/* OppositeSideCastling: castling takes the right of the same name from the seat opposite. */
#include "board14/castling14.h"

static void after_mates(Position14 *after, const Position14 *before, Move move, Marks *marks)
{
    (void)marks;
    if (!is_castling(move)) {
        return;
    }
    Seat rival = opposite_seat(before->turn);
    Wing wing = wing_of_castling(before, move);
    unsigned rook = after->castling_rook[rival][ff_direction_of_wing(after, rival, wing)];
    if (rook != NO_SQUARE) {
        ff_forfeit_castling(after, rook);
    }
}

const Rule ff_rule_opposite_side_castling = {
    .token = "OppositeSideCastling",
    .traits = RULE_LINKED_CASTLING,
    .after_mates = after_mates,
};
