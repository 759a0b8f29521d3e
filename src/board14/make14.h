/* Playing a ply on the large board. In every function `after` is not `before`. */
#pragma once

#include "board14/position14.h"

/* What a move took from the board. */
typedef struct {
    int32_t points; /* for the pieces other than a royal */
    Seat royal_of;  /* or NO_SEAT */
    unsigned seats; /* those who lost a live piece */
} Taken;

/* Puts a piece on an empty square, and takes one off. */
void ff_place14(Position14 *position, unsigned square, Cell cell);
void ff_lift14(Position14 *position, unsigned square);

/* Moves the pieces of a move that is legal but for the royal's safety, for whichever seat. The
 * army of a captured royal dies. The turn, the scores and the mates are not touched. */
Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move);
/* The same for the seat to move; then, if its royal is safe, draws the consequences and passes the
 * turn. `suspects` is ALL_SEATS, or what royals_to_recheck gives. */
bool ff_try_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                   unsigned suspects, Marks *marks);
/* Plays a legal move, for a caller who needs no marks. */
void ff_make14(Position14 *restrict after, const Position14 *restrict before, Move move);

/* Plays any ply of a record: a move, an action, or both. */
Marks ff_play_ply14(Position14 *restrict after, const Position14 *restrict before, Move ply);
/* Whom a trailing S on the ply would name: the next seat, or one who has just resigned, if it is
 * stalemated. Otherwise NO_SEAT. */
Seat ff_stalemated_by14(const Position14 *after, Move ply);
/* Whether the ply has left a seat with no move, or under Giveaway with no piece. */
ALWAYS_INLINE bool leaves_no_move(const Position14 *after, Move ply)
{
    return after->ending == FOURFOLD_NO_MOVES || ff_stalemated_by14(after, ply) != NO_SEAT;
}
/* The ply that the seat to move has no choice about: its stalemate, its mate in Teams, or a
 * resignation given earlier. Otherwise FOURFOLD_NO_MOVE. */
Move ff_forced_ply14(const Position14 *position);
/* Plays forced plies until a seat has a choice or the game is over. */
void ff_settle14(Position14 *position);
