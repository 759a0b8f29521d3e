#include "filter/players.h"

#include <stdio.h>

void fa_list_player_tags(PlayerTags players[PLAYER_COUNT])
{
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const char *name = i < 2 ? fourfold_player_name(FOURFOLD_BOARD_8, i)
                                 : fourfold_player_name(FOURFOLD_BOARD_14, i - 2);
        int capital = name[0] - 'a' + 'A';
        snprintf(players[i].name, sizeof players[i].name, "%c%s", capital, name + 1);
        snprintf(players[i].rating, sizeof players[i].rating, "%c%sElo", capital, name + 1);
    }
}
