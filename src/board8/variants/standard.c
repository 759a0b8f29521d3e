/* The Laws of Chess, which the rest of the board follows unless a variant says otherwise. */
#include "model/variant.h"

const Variant VARIANT_NAMED(standard) = {
    .number = FOURFOLD_STANDARD,
    .board = FOURFOLD_BOARD_8,
    .name = "standard",
    .title = "Standard",
    .spellings = "std chess normal regular ordinary orthodox classic classical traditional fide "
                 "fromposition bullet blitz rapid",
    .start = USUAL_START8,
    .castling = CASTLES_AS_USUAL,
    .has_usual_openings = true,
};
