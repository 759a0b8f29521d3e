/* Playing against the clock. */
#include "base/sized.h"
#include "game/game.h"

bool ff_game_start_clocks(fourfold_game *game, const TimeControl *control, const int64_t *recorded,
                          size_t plies)
{
    Clocks *clocks = ff_clocks_new(control, step_count(game));
    if (!clocks) {
        return false;
    }
    fourfold_position position;
    ff_game_position_before(game, 0, &position);
    for (size_t i = 0; i < step_count(game); i++) {
        const Step *step = step_at(game, i);
        unsigned mover = turn_of(&position);
        ff_apply_ply(&position, step->ply);
        bool is_recorded = step->is_written && step->plies_before < plies;
        ff_clocks_push(clocks, step->ply, mover, ends_turn(step, mover, &position),
                       is_recorded ? recorded[step->plies_before] : NO_TIME);
    }
    ff_clocks_free(game->clocks);
    game->clocks = clocks;
    return true;
}

bool fourfold_game_clocks(const fourfold_game *game, fourfold_clocks *clocks)
{
    fourfold_clocks reading = FOURFOLD_INIT(fourfold_clocks);
    if (game->clocks) {
        ff_clocks_read(game->clocks, turn_of(&game->current), &reading);
    }
    if (is_small(&game->current)) {
        reading.left[2] = reading.left[3] = 0;
    }
    WRITE_SIZED(clocks, &reading);
    return game->clocks;
}

/* With no turn, only the time passes. */
static fourfold_status take_time(fourfold_game *game, int64_t time, const Turn *turn, bool *in_time,
                                 fourfold_error *error)
{
    if (!game->clocks) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the game has no clocks: set its tag TimeControl first");
    }
    if (time < 0) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the time used cannot be negative");
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    unsigned mover = turn_of(&game->current);
    bool is_zombie = !is_small(&game->current) && !is_active(&game->current.large, mover);
    bool has_time = is_zombie || ff_clocks_charge(game->clocks, mover, time);
    if (in_time) {
        *in_time = has_time;
    }
    if (!has_time) {
        Times before = game->clocks->now;
        game->clocks->now.is_running = true;
        fourfold_status status = ff_game_leave(game, FOURFOLD_NOBODY, ACTION_FLAG, error);
        if (status) {
            game->clocks->now = before;
        }
        return status;
    }
    return turn ? ff_game_take_turn(game, turn, error) : FOURFOLD_OK;
}

fourfold_status fourfold_game_spend(fourfold_game *game, int64_t milliseconds, bool *in_time,
                                    fourfold_error *error)
{
    fourfold_status status = ff_refuse_if_over(game, error);
    return status ? status : take_time(game, milliseconds, NULL, in_time, error);
}

fourfold_status fourfold_game_play_timed(fourfold_game *game, const char *move,
                                         int64_t milliseconds, bool *in_time, fourfold_error *error)
{
    Turn turn = {{FOURFOLD_NO_MOVE}};
    fourfold_status status = ff_read_turn(&game->shown, move, false, &turn, error);
    return status ? status : take_time(game, milliseconds, &turn, in_time, error);
}
