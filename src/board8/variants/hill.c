/* King of the Hill: a king that reaches the centre wins. */
#include "board8/variant_loops8.h"

#define CENTRE ((Bitboard)0x1818000000) /* d4, e4, d5 and e5 */

static inline Outcome8 outcome(const VariantPosition8 *position)
{
    Bitboard king = position->board.kings & CENTRE;
    return won_if(king, FOURFOLD_KING_OF_THE_HILL,
                  king & position->board.colour[WHITE] ? WHITE : BLACK);
}

static const Rules8 RULES = {
    .outcome = outcome,
    .can_win = can_always_win,
    .goal = CENTRE,
    OWN_LOOPS,
};

const Variant VARIANT_NAMED(hill) = {
    .number = FOURFOLD_HILL,
    .board = FOURFOLD_BOARD_8,
    .name = "kingofthehill",
    .title = "King of the Hill",
    .spellings = "koth",
    .start = USUAL_START8,
    .rules8 = &RULES,
    .has_usual_openings = true,
};
