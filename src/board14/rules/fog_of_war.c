/* FogOfWar: a player sees only where their pieces can go (view14.h). The referee sees everything,
 * and judges the game as one in which royals must be taken. */
#include "board14/rules14.h"

const Rule ff_rule_fog_of_war = {
    .token = "FogOfWar",
    .traits = RULE_HIDDEN_PIECES | RULE_NO_CHECK | RULE_TESTED_MOVES,
};
