/* The tags that name and rate a game's players. */
#ifndef ARCHIVE_PLAYERS_H
#define ARCHIVE_PLAYERS_H

#include "common.h"

enum { PLAYER_COUNT = 6 };

typedef struct PlayerTags {
    char name[16];   /* "White" */
    char rating[16]; /* "WhiteElo" */
} PlayerTags;

/* The small board's two players, and then the large board's four. A game on the large board may
 * have any of the six, since a two-player PGN4 has White and Black. */
void fa_list_player_tags(PlayerTags players[PLAYER_COUNT]);

#endif
