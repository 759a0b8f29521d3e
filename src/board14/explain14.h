#pragma once

#include "board14/position14.h"
#include "notation/move_text14.h"

/* Why the text names no legal move, in a player's words. */
Phrase ff_explain14(const Position14 *position, const MoveText14 *text);
