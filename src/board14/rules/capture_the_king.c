/* CaptureTheKing: there is no check rule and no mate, so a royal must be taken. */
#include "board14/rules14.h"

const Rule ff_rule_capture_the_king = {
    .token = "CaptureTheKing",
    .traits = RULE_NO_CHECK | RULE_TESTED_MOVES,
};
