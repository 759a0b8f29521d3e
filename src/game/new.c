/* Starting a game, from text or from a position. */
#include "api/setup.h"
#include "game/game.h"

static fourfold_status start_game(const fourfold_position *start, bool starts_as_set_up,
                                  fourfold_game **game)
{
    fourfold_game *made = ff_game_begin(start, starts_as_set_up);
    if (!made) {
        return FOURFOLD_NO_MEMORY;
    }
    ff_game_conclude(made);
    *game = made;
    return FOURFOLD_OK;
}

/* The game from the setup that a position of the large board was opened from. */
static fourfold_status start_from_origin(const Origin *origin, fourfold_game **game)
{
    fourfold_setup setup = {
        .board = FOURFOLD_BOARD_14, .naming = NOT_NAMED, .large = origin->start};
    fourfold_options options = {
        .size = sizeof options, .variant = origin->rules.variant, .rules = origin->tokens};
    fourfold_position start;
    Faults faults = {NULL, 0, 0, FOURFOLD_OK};
    if (!ff_open_position(&start, &setup, &options, &faults)) {
        return FOURFOLD_NO_MEMORY; /* it has passed the gate before */
    }
    fourfold_status status = start_game(&start, true, game);
    ff_release_position(&start);
    return status;
}

fourfold_status fourfold_game_from_position(const fourfold_position *start, fourfold_game **game)
{
    /* A FEN4 of a finished position cannot say how it ended, but a setup that was decided as it
     * stood can be judged again. */
    if (!is_small(start) && known_ending(start)) {
        fourfold_game *first = NULL;
        fourfold_status status = start_from_origin(start->origin, &first);
        if (status) {
            return status;
        }
        if (known_ending(&first->shown) == known_ending(start) &&
            fourfold_position_equal(&first->shown, start)) {
            *game = first;
            return FOURFOLD_OK;
        }
        ff_game_free(first);
    }
    return start_game(start, false, game);
}

fourfold_status fourfold_game_new(const char *position, const fourfold_options *options,
                                  fourfold_game **game, fourfold_error *error)
{
    fourfold_position start;
    fourfold_status status = ff_open_text(&start, position, options, error);
    if (status) {
        return status;
    }
    status = start_game(&start, true, game);
    ff_release_position(&start);
    return status ? FAIL_NO_MEMORY(error) : FOURFOLD_OK;
}
