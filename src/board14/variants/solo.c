/* Solo: each plays alone, and only first place counts for the rating. */
#include "model/variant.h"

const Variant VARIANT_NAMED(solo) = {
    .number = FOURFOLD_SOLO,
    .board = FOURFOLD_BOARD_14,
    .name = "solo",
    .title = "Solo",
    .start = "4PC",
    .usual_rules = USUAL_RULES_ALONE,
};
