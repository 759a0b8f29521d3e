/* Free for all: each plays alone, and the most points win. */
#include "model/variant.h"

const Variant VARIANT_NAMED(ffa) = {
    .number = FOURFOLD_FFA,
    .board = FOURFOLD_BOARD_14,
    .name = "ffa",
    .title = "FFA",
    .spellings = "freeforall",
    .start = "4PC",
    .usual_rules = USUAL_RULES_ALONE,
};
