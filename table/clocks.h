/* Following the players' clocks along a main line, to tell how long each move took. */
#ifndef TABLE_CLOCKS_H
#define TABLE_CLOCKS_H

#include "table/tag_values.h"

typedef struct Clock {
    bool has_moved;
    bool is_known; /* the player's last ply gave `left` */
    int64_t left;
    int64_t increment;
} Clock;

typedef struct Clocks {
    bool has_control;
    TimeControl control;
    Clock players[4];
    int64_t spent; /* on the last ply, in milliseconds; negative if it is not known */
} Clocks;

void ft_start_clocks(Clocks *clocks, fourfold_record *record);
/* To be called for every ply, in order. */
void ft_press_clock(Clocks *clocks, fourfold_player player, const fourfold_annotation *annotation);

#endif
