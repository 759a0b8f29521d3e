/* What a search asks of the large board, under any rules. Moves are legal. */
#pragma once

#include "board14/generate14.h"
#include "board14/reserves14.h"

bool ff_in_check14(const Position14 *position, Seat seat);
bool ff_gives_check14(const Position14 *position, Move move);
int32_t ff_exchange14(const Position14 *position, Move move);
/* The seat's live pieces of one kind. */
void ff_squares_of_kind14(const Position14 *position, Seat seat, Kind kind, Bits *squares);

ALWAYS_INLINE Kind moved_kind14(const Position14 *position, Move move)
{
    if (move_type(move) == MOVE_DUCK) {
        return DUCK_KIND;
    }
    return move_type(move) == MOVE_DROP ? move_kind(move)
                                        : cell_kind(position->cells[move_from(move)]);
}

/* Where the piece stands that the seat to move takes: the move's goal before a pawn taken en
 * passant. NO_SQUARE if there is none. */
static inline unsigned captured_square14(const Position14 *position, Move move)
{
    if (!is_capture14(position, move)) {
        return NO_SQUARE;
    }
    for (Seat pusher = 0; pusher < SEATS && !position->cells[move_to(move)]; pusher++) {
        if (position->skipped[pusher] == move_to(move) &&
            can_be_taken_by(position, pusher, position->turn)) {
            return position->pushed[pusher];
        }
    }
    return move_to(move);
}

/* The null move. As any move does, it ends the right to take the seat's pawn en passant. */
static inline void make_null14(Position14 *restrict after, const Position14 *restrict before)
{
    copy_position14(after, before);
    after->skipped[before->turn] = after->pushed[before->turn] = NO_SQUARE;
    after->halfmove_clock += is_active(before, before->turn);
    after->reversible_plies++;
    hand_on_turn(after);
}
