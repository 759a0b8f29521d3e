/* EnPassant: a pawn that has double-stepped may be taken on the square that it skipped. */
#include "board14/rules14.h"

const Rule ff_rule_en_passant = {.token = "EnPassant", .traits = RULE_EN_PASSANT};
