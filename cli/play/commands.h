/* What a player can type: a move, or one of a few words. */
#ifndef CLI_PLAY_COMMANDS_H
#define CLI_PLAY_COMMANDS_H

#include "hints.h"
#include "session.h"

typedef enum Outcome {
    OUTCOME_SAME,    /* ask again */
    OUTCOME_CHANGED, /* let the zombies move, and show the board */
    OUTCOME_QUIT
} Outcome;

Outcome run_command(Session *session, const char *line);

/* Adds the legal moves and the words. `session` is a Session. */
void add_moves_and_commands(void *session, Words *words);

#endif
