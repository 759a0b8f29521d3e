/* A game's clocks, as they stand and as they stood after each step. Times are in milliseconds. */
#pragma once

#include "api/position.h"
#include "pgn/annotation.h"
#include "pgn/time_control.h"

enum { NO_TIME = -1 };

typedef struct {
    int64_t left[SEATS];
    int64_t used;          /* in this turn */
    uint32_t turns[SEATS]; /* that each player has finished */
    bool is_running;       /* time has been given for this turn */
} Times;

typedef struct {
    Times after;
    int64_t time;     /* the mover's after the step, or NO_TIME if it was not timed */
    bool is_recorded; /* that time is from the game's source */
} ClockStep;

typedef struct {
    TimeControl control;
    Times now;
    Buffer steps; /* a ClockStep for the start, and one for each step of the game */
} Clocks;

static inline const ClockStep *clock_step_at(const Clocks *clocks, size_t step)
{
    return (const ClockStep *)(const void *)clocks->steps.data + step + 1;
}

/* Both are NULL without memory. The first has room for this many steps. */
Clocks *ff_clocks_new(const TimeControl *control, size_t steps);
Clocks *ff_clocks_copy(const Clocks *clocks);
void ff_clocks_free(Clocks *clocks);

/* Notes a step, for which there is room. `recorded` is the mover's time after it as a record gives
 * it, or NO_TIME. */
void ff_clocks_push(Clocks *clocks, Move ply, unsigned mover, bool ends_turn, int64_t recorded);
/* Sets the clocks to how they stood after the first `count` steps. */
void ff_clocks_rewind(Clocks *clocks, size_t count);
/* Takes time from the player to move. False, with no change, if the flag falls. */
bool ff_clocks_charge(Clocks *clocks, unsigned mover, int64_t time);
void ff_clocks_read(const Clocks *clocks, unsigned mover, fourfold_clocks *reading);
/* Whether any time has been given or recorded. */
bool ff_clocks_have_run(const Clocks *clocks);
