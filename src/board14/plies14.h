/* Plies as a record has them, and those that a referee plays without being asked. */
#pragma once

#include "board14/position14.h"

/* Plays any ply of a record: a move, an action, or both. `after` is not `before`. */
Marks ff_play_ply14(Position14 *restrict after, const Position14 *restrict before, Move ply);
/* Whom a trailing S on the ply would name: the next seat, or one who has just resigned, if it is
 * stalemated. Otherwise NO_SEAT. */
Seat ff_stalemated_by14(const Position14 *after, Move ply);
/* Whether the ply has left a seat with no move, or has ended the game by leaving it no piece. */
ALWAYS_INLINE bool leaves_no_move(const Position14 *after, Move ply)
{
    return after->ending == FOURFOLD_NO_MOVES || ff_stalemated_by14(after, ply) != NO_SEAT;
}
/* The ply that the seat to move has no choice about: its stalemate, its mate if it has a partner,
 * or a resignation that it gave earlier or that a rule forces. Otherwise FOURFOLD_NO_MOVE. */
Move ff_forced_ply14(const Position14 *position);
/* Plays forced plies until a seat has a choice or the game is over. */
void ff_settle14(Position14 *position);
/* What a referee does next without being asked: the forced ply, if there is one and no draw comes
 * first. A draw comes before all but a mate. */
Move ff_refereed_ply14(const Position14 *position, uint32_t repetitions);
/* Where the aim is to have no move, a stalemate is part of the move that causes it, as a trailing
 * S. Returns the ply with that mark if it is due. */
Move ff_with_stalemate_mark(const Position14 *position, Move ply);
