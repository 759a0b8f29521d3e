/* Who sits where in each game. A side is a seat, or in Teams two partners. A rotation is the games
 * that the same players play from one opening, so that each has every side equally often. */
#ifndef CLI_MATCH_SCHEDULE_H
#define CLI_MATCH_SCHEDULE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_PLAYERS = 32, MAX_SIDES = 4 };

typedef struct Schedule {
    size_t players, sides;
    size_t group_size; /* the players who meet in a game: two, or one for each side */
    uint64_t groups;
    uint64_t rotation_length;
} Schedule;

typedef struct Seating {
    uint64_t rotation; /* from 0 */
    uint64_t round;    /* from 0. In a round, every group plays a rotation from the same opening */
    size_t players[MAX_SIDES]; /* by side */
} Seating;

Schedule schedule_of(size_t players, size_t sides, bool gauntlet);
uint64_t games_in_round(const Schedule *schedule);
/* Games are numbered from 0. */
Seating seating_of(const Schedule *schedule, uint64_t game);

#endif
