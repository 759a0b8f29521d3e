/* Reading what an engine says, in any dialect. */
#ifndef CLI_MATCH_UCI_READ_H
#define CLI_MATCH_UCI_READ_H

#include "dialects.h"

#include <fourfold.h>

/* For the player who moves. */
typedef struct Score {
    enum { NO_SCORE, IN_CENTIPAWNS, MATE_IN_MOVES } kind;
    int32_t value;
    int32_t depth;
} Score;

/* If the line begins with this word, returns what follows the spaces after it; otherwise NULL. */
const char *after_word(const char *line, const char *word);

/* Updates the score from what follows `info`, if that has one for the best line. */
void read_info(const char *text, const Dialect *dialect, fourfold_player mover, Score *score);

/* Finds the legal move that `j1i3`, `j1-i3` or the game's notation names; or FOURFOLD_NO_MOVE. */
fourfold_move read_engine_move(const fourfold_position *position, const char *text);

#endif
