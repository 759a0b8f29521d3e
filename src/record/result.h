/* Comparing what a record says of its result with how its game stands. */
#pragma once

#include "api/position.h"

static inline bool is_decided(Result result)
{
    return result != NO_RESULT && result != UNFINISHED;
}

/* For a game of two sides that is over. */
Result ff_result_of(const fourfold_position *position);
/* Whether a `Termination` says that the loser left or broke the rules, and so has lost whatever
 * stands on the board. */
bool ff_is_forfeit(Slice termination);
/* Warns of any difference. */
void ff_check_result(Replay *replay, const Header *header, const fourfold_position *position);
