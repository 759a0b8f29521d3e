/* What the finished games add up to. A game is scored by pairs: each side wins, draws or loses
 * against each side that another player has. */
#ifndef CLI_MATCH_STANDINGS_H
#define CLI_MATCH_STANDINGS_H

#include "schedule.h"
#include "statistics.h"

#include <fourfold.h>

typedef struct GameResult {
    uint64_t number;
    unsigned places[MAX_SIDES]; /* by side, from 1; sides may share one */
    unsigned forfeits;          /* the set of sides whose engines failed or ran out of time */
    uint64_t digest;            /* equal for games that went the same way */
} GameResult;

typedef struct Standing {
    uint64_t games, forfeits;
    uint64_t wins, draws, losses; /* of pairs */
    Samples rotations;
} Standing;

typedef struct Standings {
    Schedule schedule;
    const Sprt *test; /* of the first player; or NULL */
    uint64_t period;  /* after so many games the openings come round again; or 0 */

    Standing players[MAX_PLAYERS];
    uint64_t games, rotations;
    uint64_t repeats; /* rotations whose games all went as a period before, and are no samples */
    SprtState sprt;   /* as it stood when it was decided */
    fourfold_buffer open_rotations;
    fourfold_buffer digests; /* the last for each game of a period */
} Standings;

/* Games may come in any order, each once. False if memory ran out. */
bool standings_add(Standings *standings, const GameResult *result);
/* Whether the test is decided, or cannot be because the games only repeat. */
bool ends_test(const Standings *standings);
void standings_free(Standings *standings);

#endif
