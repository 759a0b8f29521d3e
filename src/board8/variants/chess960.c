/* Chess960: the home row is shuffled, and castling ends on the usual squares. */
#include "model/variant.h"

const Variant VARIANT_NAMED(chess960) = {
    .number = FOURFOLD_CHESS960,
    .board = FOURFOLD_BOARD_8,
    .name = "chess960",
    .title = "Chess960",
    .spellings = "960 fischerandom fischerrandom fisherrandom frc freestyle wildfr",
    .start = USUAL_START8,
    .castling = CASTLES_ONTO_ROOK,
    .has_usual_openings = true,
};
