/* The shallow search behind the zombie `comfuter`. */
#pragma once

#include "api/position.h"

/* What a legal move is worth to its mover, looking at every opponent's replies and the mover's
 * captures after them. A move worth less than `floor` may be given any value that is. */
int32_t ff_value_of_move(const fourfold_position *position, Move move, int32_t floor);
bool ff_is_capture(const fourfold_position *position, Move move);
