/* What a stalemate pays, and whether it ends the game. */
#pragma once

#include "board14/position14.h"

/* The seat has no move and is not in check. */
void ff_judge_stalemate(Position14 *position, Seat seat);
