/* Going on with a match. The file of games is all the state that there is. */
#ifndef CLI_MATCH_RESUME_H
#define CLI_MATCH_RESUME_H

#include "game_file.h"
#include "match.h"
#include "standings.h"

/* Sets the match's `id` from all that decides its games, the engines' files included. How many
 * games are played, and how many at once, may change from run to run. */
void identify_match(Match *match);

/* Adds the file's games to the standings, and their numbers to `finished`, a set of bits. A file
 * that holds anything else is reported and left alone. */
bool resume_match(const Match *match, const GameFile *file, Standings *standings,
                  fourfold_buffer *finished);
bool is_finished(const fourfold_buffer *finished, uint64_t number);

#endif
