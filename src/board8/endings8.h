/* The ways that a two-player game ends, after the Laws of Chess. */
#pragma once

#include "board8/position8.h"

typedef struct {
    fourfold_ending ending;
    uint32_t winners;
} Outcome8;

enum { FIFTY_MOVES = 100, SEVENTY_FIVE_MOVES = 150 };

/* For a side to move that has no move. */
static inline Outcome8 mate_or_stalemate(const Position8 *position, bool is_in_check)
{
    return is_in_check ? (Outcome8){FOURFOLD_CHECKMATE, 1U << !turn8(position)}
                       : (Outcome8){FOURFOLD_STALEMATE, 0};
}

/* The draw that needs no claim, if any. Mate outranks it. */
static inline fourfold_ending automatic_draw(bool can_be_won, uint32_t repetitions,
                                             uint32_t halfmove_clock)
{
    if (!can_be_won) {
        return FOURFOLD_INSUFFICIENT_MATERIAL;
    }
    if (repetitions >= 5) {
        return FOURFOLD_FIVEFOLD_REPETITION;
    }
    return halfmove_clock >= SEVENTY_FIVE_MOVES ? FOURFOLD_SEVENTY_FIVE_MOVE_RULE
                                                : FOURFOLD_CONTINUE;
}

/* Whether some series of legal moves could end in this colour's mate, by material alone. */
bool ff_could_mate8(const Position8 *position, Colour colour);
/* Checkmate or stalemate, if the side to move has no move. */
fourfold_ending ff_ending_on_board8(const Position8 *position);
fourfold_ending ff_automatic_draw8(const Position8 *position, uint32_t repetitions);
