/* FatalCapture: a piece other than a pawn dies on the square where it takes a live one. */
#include "board14/pieces14.h"

static void after_capture(Position14 *after, const Position14 *before, Move move, Taken *taken)
{
    Cell capturer = before->cells[move_from(move)];
    Bits survivor = after->army[cell_seat(capturer)] & only(move_to(move));
    if (!is_pawn_kind(cell_kind(capturer))) {
        ff_kill_pieces(after, &survivor);
        taken->seats |= seat_bit(cell_seat(capturer));
    }
}

const Rule ff_rule_fatal_capture = {
    .token = "FatalCapture",
    .traits = RULE_PEACEFUL_ROYALS | RULE_TESTED_MOVES,
    .after_capture = after_capture,
};
