/* Meeting the players before any game. */
#ifndef CLI_MATCH_PLAYERS_H
#define CLI_MATCH_PLAYERS_H

#include "settings.h"

/* Starts each engine once, settles its name and dialect, and sees that it can play this match.
 * False if one cannot, which is reported, or on a stop. `log` is a descriptor or -1. */
bool introduce_players(Settings *settings, fourfold_variant variant, int log);

#endif
