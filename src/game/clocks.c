#include "game/clocks.h"

#include <stdlib.h>

Clocks *ff_clocks_new(const TimeControl *control, size_t steps)
{
    Clocks *clocks = calloc(1, sizeof *clocks);
    if (!clocks || !buffer_ensure(&clocks->steps, (steps + 1) * sizeof(ClockStep))) {
        ff_clocks_free(clocks);
        return NULL;
    }
    clocks->control = *control;
    const Period *first = &control->periods[0];
    for (Seat seat = 0; seat < SEATS; seat++) {
        /* Under `0+1`, nobody could make the move that earns the first increment. */
        clocks->now.left[seat] = first->base ? first->base : first->increment;
    }
    ClockStep start = {clocks->now, NO_TIME, false};
    buffer_add(&clocks->steps, &start, sizeof start);
    return clocks;
}

Clocks *ff_clocks_copy(const Clocks *clocks)
{
    Clocks *copy = ff_clocks_new(&clocks->control, clocks->steps.length / sizeof(ClockStep));
    if (copy) {
        copy->now = clocks->now;
        buffer_clear(&copy->steps);
        buffer_add(&copy->steps, clocks->steps.data, clocks->steps.length);
    }
    return copy;
}

void ff_clocks_free(Clocks *clocks)
{
    if (clocks) {
        fourfold_buffer_free(&clocks->steps);
    }
    free(clocks);
}

/* The period of a player who has finished `turns`, and how many it has left; 0 if it has no end. */
static const Period *period_after(const TimeControl *control, uint32_t turns, uint32_t *to_go)
{
    const Period *period = control->periods;
    for (; period + 1 < control->periods + control->count && turns >= period->turns; period++) {
        turns -= period->turns;
    }
    *to_go = period->turns ? period->turns - turns % period->turns : 0;
    return period;
}

/* What the player gains by finishing a turn. */
static int64_t finish_turn(const TimeControl *control, Times *times, unsigned mover)
{
    uint32_t to_go;
    const Period *period = period_after(control, times->turns[mover]++, &to_go);
    int64_t gain = times->is_running ? period->increment : 0;
    return gain + (to_go == 1 ? period_after(control, times->turns[mover], &to_go)->base : 0);
}

void ff_clocks_push(Clocks *clocks, Move ply, unsigned mover, bool ends_turn, int64_t recorded)
{
    Times *now = &clocks->now;
    int64_t *left = &now->left[mover];
    bool is_timed = now->is_running || recorded != NO_TIME;
    if (ends_turn && move_type(ply) != MOVE_ACTION_ONLY) {
        *left += finish_turn(&clocks->control, now, mover);
    }
    *left = recorded == NO_TIME ? *left : recorded;
    *left = *left < LONGEST_CLOCK ? *left : LONGEST_CLOCK;
    if (move_action(ply) == ACTION_FLAG) {
        unsigned flagged = moves_a_piece(ply) ? mover : move_seat(ply);
        now->left[flagged] = 0;
        ends_turn |= flagged == mover;
    }
    if (ends_turn) {
        now->used = 0;
        now->is_running = false;
    }
    ClockStep step = {*now, is_timed ? *left : NO_TIME, recorded != NO_TIME};
    buffer_add(&clocks->steps, &step, sizeof step);
}

void ff_clocks_rewind(Clocks *clocks, size_t count)
{
    clocks->steps.length = (count + 1) * sizeof(ClockStep);
    clocks->now = ((const ClockStep *)(const void *)clocks->steps.data)[count].after;
}

void ff_clocks_read(const Clocks *clocks, unsigned mover, fourfold_clocks *reading)
{
    const Times *now = &clocks->now;
    const Period *period = period_after(&clocks->control, now->turns[mover], &reading->moves_to_go);
    memcpy(reading->left, now->left, sizeof reading->left);
    reading->increment = period->increment;
    reading->delay = period->delay > now->used ? period->delay - now->used : 0;
}

bool ff_clocks_charge(Clocks *clocks, unsigned mover, int64_t time)
{
    fourfold_clocks reading;
    ff_clocks_read(clocks, mover, &reading);
    int64_t charge = time > reading.delay ? time - reading.delay : 0;
    if (charge && charge >= reading.left[mover]) {
        return false;
    }
    clocks->now.left[mover] -= charge;
    clocks->now.used += time;
    clocks->now.is_running = true;
    return true;
}

bool ff_clocks_have_run(const Clocks *clocks)
{
    bool have_run = clocks->now.is_running;
    for (size_t i = 0; !have_run && i + 1 < clocks->steps.length / sizeof(ClockStep); i++) {
        have_run = clock_step_at(clocks, i)->time != NO_TIME;
    }
    return have_run;
}
