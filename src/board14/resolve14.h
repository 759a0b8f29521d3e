/* Between written tokens and legal plies, on the large board. */
#pragma once

#include "board14/position14.h"
#include "notation/move_text14.h"

/* Plays the token, a move or an action, if it is legal. `word` is its text, for the message. */
fourfold_status ff_play_text14(Position14 *restrict after, const Position14 *restrict before,
                               const MoveText14 *text, Slice word, Move *ply, Marks *marks,
                               fourfold_error *error);
/* The move that the text names by its squares and letters, or FOURFOLD_NO_MOVE; only castling has
 * been tested for the royal's safety. */
Move ff_match_move14(const Position14 *position, const MoveText14 *text);
/* Why the text names no legal move, in a player's words. */
Phrase ff_explain14(const Position14 *position, const MoveText14 *text);

/* What PGN4 writes for a legal ply. */
MoveText14 ff_describe14(const Position14 *before, Move ply, Marks marks);
/* The same as text. Returns its length. */
size_t ff_notate14(const Position14 *before, Move ply, Marks marks,
                   char out[FOURFOLD_MAX_MOVE_TEXT]);

/* The kind that the move takes: the piece on its square, or else a pawn taken en passant. */
Kind ff_victim14(const Position14 *position, Move move);

/* Whether a letter, or the lack of one, names this kind on the board. */
static inline bool names_kind(Kind letter, Kind kind)
{
    return letter == kind || letter == written_kind(kind);
}
