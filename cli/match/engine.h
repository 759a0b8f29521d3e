/* The conversation with one engine. An engine that fails is killed, and the next request starts it
 * again. */
#ifndef CLI_MATCH_ENGINE_H
#define CLI_MATCH_ENGINE_H

#include "history.h"
#include "process.h"
#include "settings.h"
#include "uci_read.h"

typedef enum Reply {
    REPLIED,
    CRASHED,
    HUNG,
    FLOODED,
    TOO_LATE,
    INTERRUPTED,
    CANNOT_RUN /* the system could not start the command, or is out of memory */
} Reply;

/* Set the first four, and leave the rest zeros. */
typedef struct Engine {
    const Settings *settings;
    const Player *player;
    int log;         /* a descriptor, or -1 */
    unsigned number; /* tells it from others in the log */

    Process process;
    bool knows_game;
    fourfold_buffer command;
    char failure[96];     /* in words, after any reply but REPLIED: "crashed with exit status 1" */
    char last_error[160]; /* the last line on its standard error */
} Engine;

typedef struct Answer {
    char move[2 * FOURFOLD_MAX_MOVE_TEXT]; /* as the engine wrote it */
    Score score;
    int64_t milliseconds;
} Answer;

/* Starts it. If `greeting` is not NULL, the lines before `uciok` are added to it. */
Reply engine_start(Engine *engine, fourfold_buffer *greeting);
/* Sends the player's options to an engine that was just started. */
Reply engine_configure(Engine *engine);
/* Asks for a move within so many milliseconds, or for -1 in any time. Clear `knows_game` before
 * each game. */
Reply engine_think(Engine *engine, const History *history, int64_t allowance, Answer *answer);

void engine_kill(Engine *engine);
/* Asks them all to quit, kills those that do not, and frees them. */
void engines_quit(Engine *engines, size_t count);

#endif
