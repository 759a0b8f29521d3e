/* ForcedCapture: a player who can legally take a live piece must take one. */
#include "board14/rules14.h"

const Rule ff_rule_forced_capture = {
    .token = "ForcedCapture",
    .traits = RULE_FORCED_CAPTURES | RULE_TESTED_MOVES,
};
