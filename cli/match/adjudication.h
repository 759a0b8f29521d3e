/* Ending a game of two sides early, when both engines agree on how it stands. */
#ifndef CLI_MATCH_ADJUDICATION_H
#define CLI_MATCH_ADJUDICATION_H

#include "settings.h"
#include "uci_read.h"

/* For each side, how many of its last moves in a row had such a score. Start from all zeros. */
typedef struct Streaks {
    uint64_t winning[2], losing[2], level[2];
} Streaks;

typedef enum Ruling { FIRST_SIDE_LOSES, SECOND_SIDE_LOSES, DRAWN_BY_SCORE, PLAY_ON } Ruling;

/* Counts the score that a side gave with its move, after which the game has `plies`. */
Ruling adjudicate(Streaks *streaks, const Settings *settings, size_t side, Score score,
                  size_t plies);

#endif
