/* Finding the move that a written token names, on the large board. */
#pragma once

#include "board14/position14.h"
#include "notation/move_text14.h"

/* The move that the text names by its squares and letters, or FOURFOLD_NO_MOVE; only castling has
 * been tested for the royal's safety. A step that moves no piece is not tested at all. */
Move ff_match_move14(const Position14 *position, const MoveText14 *text);
/* The kind that the move takes: the piece on its square, or else a pawn taken en passant. */
Kind ff_victim14(const Position14 *position, Move move);

/* Whether a letter, or the lack of one, names this kind on the board. */
static inline bool names_kind(Kind letter, Kind kind)
{
    return letter == kind || letter == written_kind(kind);
}
