/* Comparing what a record says of its result with how its game stands. */
#pragma once

#include "api/position.h"

/* For a game of two sides that is over. */
Result ff_result_of(const fourfold_position *position);
/* Warns of any difference. */
void ff_check_result(Replay *replay, const Header *header, const fourfold_position *position);
