/* What the public interface shows of a position on the large board. */
#pragma once

#include "board14/position14.h"

/* Fills in what this board knows. */
void ff_state14(const Position14 *board, fourfold_state *state);
/* Lists the squares of the seat's pieces that attack the square, and returns how many. */
size_t ff_list_attackers14(const Position14 *position, fourfold_square square, Seat by,
                           fourfold_square squares[FOURFOLD_MAX_SQUARES]);
/* For the rule of repetition; the same seat is to move in both. */
bool ff_equal14(const Position14 *a, const Position14 *b);
