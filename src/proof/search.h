/* A search of all the positions that can follow, the most promising first. It ends with a helpmate,
 * or with none left, which proves that there is no helpmate. */
#pragma once

#include "board8/position8.h"

/* Fills in a proof that was undecided. The position is not yet mate, and the limit is not 0. False
 * without memory. */
bool ff_search_helpmate(const Position8 *position, Colour winner, uint32_t node_limit,
                        fourfold_proof *proof);
