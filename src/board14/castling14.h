/* Castling rights on the large board. A right is held by direction, and named only when written. */
#pragma once

#include "board14/position14.h"

ALWAYS_INLINE int castling_step(Seat seat, Direction direction)
{
    return direction == UPWARD ? sideways14(seat) : -sideways14(seat);
}

ALWAYS_INLINE Direction castling_direction(Move move)
{
    return move_to(move) > move_from(move) ? UPWARD : DOWNWARD;
}

/* The same castling, as a move onto its rook. */
static inline Move castling_onto_rook(const Position14 *position, Move move)
{
    unsigned rook = position->castling_rook[mover_of(position, move)][castling_direction(move)];
    return new_move14(move_from(move), rook, NO_KIND, MOVE_CASTLE_ONTO_ROOK);
}

/* Takes the rights of a setup, and drops those that have no rook. The pieces are in place. */
void ff_grant_castling(Position14 *position, Rules14 *rules, const fourfold_fields *fields);
/* Ends the rights whose king or rook stood on the square. */
void ff_forfeit_castling(Position14 *position, unsigned square);
/* In a custom setup the rook is the first one along the line, so moving any rook may change it.
 * Following that keeps every position within what FEN4 can say. */
void ff_follow_castling_rooks(Position14 *position);
/* The direction that `O-O` or `O-O-O` names. */
Direction ff_direction_of_wing(const Position14 *position, Seat seat, Wing wing);
/* The move, if the seat has the right and its way is clear. Attacks are not looked at. */
Move ff_castling_move14(const Position14 *position, Seat seat, Direction direction);

/* The name of a castling by the seat to move. */
static inline Wing wing_of_castling(const Position14 *position, Move move)
{
    Direction kingside = ff_direction_of_wing(position, position->turn, KINGSIDE);
    return castling_direction(move) == kingside ? KINGSIDE : QUEENSIDE;
}

static inline bool has_castling_right(const Position14 *position, Seat seat, Wing wing)
{
    return position->castling_rook[seat][ff_direction_of_wing(position, seat, wing)] != NO_SQUARE;
}
