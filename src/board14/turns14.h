/* Whole turns, which may have a spell before the move and a duck's move after it. */
#pragma once

#include "board14/position14.h"
#include "notation/move_text14.h"

/* As ff_play_text14, for each step of the token. With `is_whole`, they must finish the turn. */
fourfold_status ff_play_turn14(Position14 *restrict after, const Position14 *restrict before,
                               const TurnText14 *text, Slice word, bool is_whole, Turn *turn,
                               Marks *marks, fourfold_error *error);
/* What PGN4 writes for these legal steps. Returns its length. */
size_t ff_notate_turn14(const Position14 *before, const Turn *turn,
                        char out[FOURFOLD_MAX_TURN_TEXT]);
