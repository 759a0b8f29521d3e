/* The sides of a game: its seats that are in play, with partners counted as one. */
#ifndef CLI_MATCH_SIDES_H
#define CLI_MATCH_SIDES_H

#include "schedule.h"

#include <fourfold.h>

typedef struct Sides {
    size_t count;
    uint32_t seats[MAX_SIDES]; /* a set for each side */
} Sides;

Sides sides_of(const fourfold_position *start);
/* `sides->count` for a seat that belongs to none. */
size_t side_of(const Sides *sides, fourfold_player seat);
/* The set of seats that have not gone out. */
uint32_t active_seats(const fourfold_state *state);
fourfold_player first_seat(uint32_t seats);

#endif
