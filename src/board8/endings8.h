/* The ways that a two-player game ends, after the Laws of Chess. */
#pragma once

#include "board8/position8.h"

typedef struct {
    fourfold_ending ending;
    uint32_t winners;
} Outcome8;

enum { FIFTY_MOVES = 100, SEVENTY_FIVE_MOVES = 150 };

/* Checkmate or stalemate, if the side to move has no move. */
Outcome8 ff_outcome_on_board8(const Position8 *position);
/* The draw that needs no claim, if any. Mate outranks it. */
fourfold_ending ff_automatic_draw8(const Position8 *position, uint32_t repetitions);
uint32_t ff_claimable8(const Position8 *position, uint32_t repetitions);
/* A resignation or a timeout: a draw if the opponent could never mate. */
Outcome8 ff_forfeit8(const Position8 *position, Colour loser, fourfold_ending ending);
