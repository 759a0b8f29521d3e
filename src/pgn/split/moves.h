/* Rules 1 to 3: a game's moves end at a result, at the next tag, or at a new first move. */
#pragma once

#include "pgn/split/state.h"

/* Returns where the game ends. */
const char *ff_skip_moves(Splitter *splitter, const char *moves);
