/* Draws on the large board. None needs a claim. */
#pragma once

#include "board14/position14.h"

enum {
    MOVES_TO_DRAW = 50,
    /* Two seats need four plies to come back to a position, and it must stand three times. */
    PLIES_TO_THREEFOLD = 8
};

/* A quick test that is true whenever ff_automatic_draw14 could find a draw. */
ALWAYS_INLINE bool may_be_drawn14(const Position14 *position)
{
    if (position->reversible_plies >= PLIES_TO_THREEFOLD ||
        position->halfmove_clock >= MOVES_TO_DRAW) {
        return true;
    }
    Bits mating = position->traits[TRAIT_PAWN] | position->traits[TRAIT_STRAIGHT];
    return !any(mating) || has_rule(position, RULE_TESTED_MOVES);
}

fourfold_ending ff_automatic_draw14(const Position14 *position, uint32_t repetitions);
/* With two active players, leaving against a king and at most one minor piece is a draw. */
bool ff_is_resignation_a_draw(const Position14 *position, Seat seat);
