/* An ordinary two-player game stands in the middle of the large board, with Red as White and
 * Yellow as Black. */
#pragma once

#include "model/square.h"

static inline unsigned onto_large_board(unsigned small)
{
    return to_grid(small) + square_at(CORNER_WIDTH, CORNER_WIDTH);
}

static inline unsigned onto_small_board(unsigned large)
{
    return from_grid(large - square_at(CORNER_WIDTH, CORNER_WIDTH));
}

static inline bool is_in_middle(unsigned large)
{
    return is_within(file_of(large) - CORNER_WIDTH, rank_of(large) - CORNER_WIDTH, 8);
}

static inline unsigned seat_of_colour(unsigned colour)
{
    return 2 * colour;
}
