#include "table/clocks.h"

void ft_start_clocks(Clocks *clocks, fourfold_record *record)
{
    *clocks = (Clocks){0};
    clocks->has_control =
        ft_read_time_control(record, &clocks->control) && !clocks->control.changes_increment;
}

void ft_press_clock(Clocks *clocks, fourfold_player player, const fourfold_annotation *annotation)
{
    const TimeControl *control = &clocks->control;
    Clock *clock = &clocks->players[player];
    if (!clock->has_moved) {
        /* In a lichess arena, a player may give up half of the time and all of the increment. */
        bool berserk = annotation->has_clock && 2 * annotation->clock == control->base;
        clock->increment = berserk && control->base > 0 ? 0 : control->increment;
    }
    clocks->spent = -1;
    if (annotation->has_elapsed) {
        clocks->spent = annotation->elapsed;
    } else if (clocks->has_control && clock->is_known && annotation->has_clock) {
        /* A move that is made within a delay does not show on the clock. */
        int64_t run = clock->left + clock->increment - annotation->clock;
        clocks->spent = control->delay && run <= 0 ? -1 : run + control->delay;
    }
    *clock = (Clock){true, annotation->has_clock, annotation->clock, clock->increment};
}
