/* Between written tokens and legal plies, on the large board. */
#pragma once

#include "board14/position14.h"
#include "notation/move_text14.h"

/* Plays the token, a move or an action, if it is legal. `word` is its text, for the message. */
fourfold_status ff_play_text14(Position14 *restrict after, const Position14 *restrict before,
                               const MoveText14 *text, Slice word, Move *ply, Marks *marks,
                               fourfold_error *error);

/* What PGN4 writes for a legal ply. */
MoveText14 ff_describe14(const Position14 *before, Move ply, Marks marks);
/* The same as text. Returns its length. */
size_t ff_notate14(const Position14 *before, Move ply, Marks marks,
                   char out[FOURFOLD_MAX_MOVE_TEXT]);
