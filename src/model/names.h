#pragma once

#include "fourfold.h"

/* "White", "Red" and so on, for messages and tags. */
const char *ff_player_title(fourfold_board board, unsigned player);
/* "checkmate", "the fifty-move rule" and so on, for messages. */
const char *ff_ending_phrase(fourfold_ending ending);
