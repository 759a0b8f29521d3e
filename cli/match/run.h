/* Playing the games of a match, each of those that run at once on a thread of its own. */
#ifndef CLI_MATCH_RUN_H
#define CLI_MATCH_RUN_H

#include "game_file.h"
#include "match.h"
#include "standings.h"

#include <stdio.h>

/* Plays the games that are not among `finished`, until they are done, the test is decided or a
 * stop is requested. The standings are shown on `screen` meanwhile, if that is a terminal. False
 * after trouble, which is reported. */
bool run_games(const Match *match, const GameFile *file, Standings *standings,
               const fourfold_buffer *finished, FILE *screen);

#endif
