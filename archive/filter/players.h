/* The tags that name and rate a game's players. */
#ifndef ARCHIVE_PLAYERS_H
#define ARCHIVE_PLAYERS_H

#include "common.h"

enum { SEAT_COUNT = 6 };

typedef struct Seat {
    const char *name_tag;
    const char *rating_tag;
} Seat;

/* Those of both boards, since a two-player PGN4 has White and Black. */
static inline Seat fa_seat(size_t index)
{
    static const Seat seats[SEAT_COUNT] = {
        {"White", "WhiteElo"}, {"Black", "BlackElo"},   {"Red", "RedElo"},
        {"Blue", "BlueElo"},   {"Yellow", "YellowElo"}, {"Green", "GreenElo"},
    };
    return seats[index];
}

#endif
