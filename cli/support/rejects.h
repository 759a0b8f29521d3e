/* The file of --rejects: each game as it stood but in UTF-8, and a blank line after it. */
#ifndef CLI_REJECTS_H
#define CLI_REJECTS_H

#include "game_output.h"
#include "output.h"

/* Starts from all zeros. */
typedef struct Rejects {
    Output *output;
    fourfold_buffer held; /* text that is not written yet, as it may end inside a character */
    const char *gap;      /* owed once the rest of an oversized game has come; or NULL */
} Rejects;

/* Each takes what the scan has just handed back, and passes over an accepted game and its rest.
 * They return false, having said why, if the file is not whole. */
bool rejects_add_game(Rejects *rejects, const GameOutput *game);
bool rejects_add_rest(Rejects *rejects, Span rest);
/* Follows the last game. */
bool rejects_end_game(Rejects *rejects);
/* Discards the file, unless `output` has been taken away. */
void rejects_free(Rejects *rejects);

#endif
