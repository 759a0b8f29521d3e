/* DeadKingWalking: the king of a player who has resigned or lost on time goes on moving. */
#include "board14/rules14.h"

const Rule ff_rule_dead_king_walking = {.token = "DeadKingWalking", .traits = RULE_WALKING_KINGS};
