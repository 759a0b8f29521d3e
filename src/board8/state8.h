/* What the public interface shows of a position on the small board. */
#pragma once

#include "board8/variant8.h"

/* Fills in what this board knows. `state` has its repetitions. */
void ff_state8(const VariantPosition8 *position, Outcome8 outcome, fourfold_state *state);
/* Here and below, squares are the interface's. */
fourfold_piece ff_piece8(const Position8 *position, fourfold_square square);
/* Lists the squares of the colour's pieces that attack the square, and returns how many. */
size_t ff_list_attackers8(const Position8 *position, fourfold_square square, Colour by,
                          fourfold_square squares[FOURFOLD_MAX_SQUARES]);
/* For the rule of repetition; the same side is to move in both. */
bool ff_equal8(const VariantPosition8 *a, const VariantPosition8 *b);
