/* Playing a move on the large board. In every function `after` is not `before`. */
#pragma once

#include "board14/position14.h"

/* What a move took from the board. */
typedef struct {
    int32_t points; /* for the pieces other than a royal */
    Seat royal_of;  /* or NO_SEAT */
    unsigned seats; /* those who lost a live piece */
} Taken;

/* Moves the pieces of a move that is legal but for the royal's safety, for whichever seat. The
 * army of a captured royal dies. The turn, the scores and the mates are not touched. */
Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move);
/* The same for the seat to move; then, if its royal is safe, draws the consequences and passes the
 * turn. `rechecks` is ALL_SEATS, or what royals_to_recheck gives. */
bool ff_try_move14(Position14 *restrict after, const Position14 *restrict before, Move move,
                   unsigned rechecks, Marks *marks);
/* Plays a legal move, for a caller who needs no marks. */
void ff_make14(Position14 *restrict after, const Position14 *restrict before, Move move);
