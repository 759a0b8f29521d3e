/* Rule 4: a game with no moves ends where its tags begin again. A result token in the midst of its
 * tags ends nothing. */
#pragma once

#include "pgn/split/state.h"

/* Returns where the moves begin. If `*ended`, the game has none, and ends there. */
const char *ff_skip_tags(Splitter *splitter, const char *at, bool *ended);
