/* The value of the tag `TimeControl`. All times are in milliseconds. */
#pragma once

#include "fourfold.h"

enum { MOST_PERIODS = 8 };

typedef struct {
    uint32_t turns; /* 0 for the rest of the game */
    int64_t base, increment, delay;
} Period;

/* The last period repeats. */
typedef struct {
    Period periods[MOST_PERIODS];
    size_t count;
} TimeControl;

/* Reads `180+2`, `1+15D`, `40/5400+30:1800+30`, `2 | 10` or `4 min`. The base is in seconds on the
 * small board, and in minutes on the large. */
bool ff_read_time_control(const char *text, fourfold_board board, TimeControl *control);
