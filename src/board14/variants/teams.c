/* Teams: players who sit opposite are partners, and the first mate ends the game. */
#include "board14/rules14.h"
#include "model/variant.h"

const Variant VARIANT_NAMED(teams) = {
    .number = FOURFOLD_TEAMS,
    .board = FOURFOLD_BOARD_14,
    .name = "teams",
    .title = "Teams",
    .spellings = "team",
    .start = "4PC",
    .usual_rules = "EnPassant",
    .traits = RULE_PARTNERS | RULE_NO_SCORE,
};
