/* Refereeing one game. */
#ifndef CLI_MATCH_GAME_H
#define CLI_MATCH_GAME_H

#include "engine.h"
#include "match.h"
#include "sides.h"

/* What is known of how a ply was chosen. */
typedef struct PlyNote {
    bool is_timed;
    int64_t milliseconds;
    Score score;
} PlyNote;

typedef struct MatchGame {
    const Match *match;
    uint64_t number;
    Seating seating;
    Sides sides;
    History history;
    size_t opening_plies;
    fourfold_buffer notes;       /* a PlyNote for each ply, as far as there are any */
    unsigned forfeits;           /* the set of sides whose engines failed or ran out of time */
    size_t loser;                /* the last that failed, other than on time; or MAX_SIDES */
    fourfold_buffer termination; /* empty if the game ended by the rules alone */
    char trouble[256];           /* after GAME_IMPOSSIBLE */
} MatchGame;

typedef enum GameEnd {
    GAME_FINISHED,
    GAME_INTERRUPTED,
    GAME_IMPOSSIBLE /* by no fault of a player */
} GameEnd;

/* `engines` has one for each side, which is set up for that side's player. */
GameEnd play_game(MatchGame *game, const Match *match, uint64_t number, Engine *engines);
void free_game(MatchGame *game);

#endif
