/* The plies that move no piece: resignations, timeouts, stalemates, mates and agreements. */
#pragma once

#include "board14/position14.h"

/* Plays one, and passes the turn if it was that seat's. */
Marks ff_take_action14(Position14 *position, Move ply);
