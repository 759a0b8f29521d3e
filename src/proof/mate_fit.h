/* The proof that needs no search: no mate fits into the squares that the pieces can reach. */
#pragma once

#include "board8/position8.h"

/* True only if `winner` can never mate. The position is not yet mate. */
bool ff_no_mate_fits(const Position8 *position, Colour winner);
