/* A step given as text: a move, or a word such as `undo` or `resign:blue`. */
#include "game/game.h"
#include "model/names.h"

static fourfold_status leave_by_name(fourfold_game *game, const char *name, Action action,
                                     fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    if (!name) {
        return ff_game_leave(game, FOURFOLD_NOBODY, action, error);
    }
    bool has_colours = !is_small(position) && position->large.rules->two_player;
    for (fourfold_player player = 0; fourfold_player_name(board_of(position), player); player++) {
        const char *colour = has_colours && player % 2 == 0
                                 ? fourfold_player_name(FOURFOLD_BOARD_8, player / 2)
                                 : NULL;
        if (ff_equal_ignoring_case(slice_of(name),
                                   fourfold_player_name(board_of(position), player)) ||
            (colour && ff_equal_ignoring_case(slice_of(name), colour))) {
            return ff_game_leave(game, player, action, error);
        }
    }
    return FAIL(error, FOURFOLD_BAD_MOVE, "\"%s\" is not a player; those are %s",
                ff_quote(slice_of(name)).text,
                is_small(position) ? "white and black" : "red, blue, yellow and green");
}

static fourfold_status move_zombie(fourfold_game *game, uint64_t *seed, fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    fourfold_status status = ff_refuse_if_over(game, error);
    if (status) {
        return status;
    }
    if (is_small(position) || is_active(&position->large, turn_of(position))) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "it is %s's turn, and that is no zombie",
                    ff_player_title(board_of(position), turn_of(position)));
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    Move move = FOURFOLD_NO_MOVE;
    status = fourfold_position_choose_move(position, NULL, seed, &move, error);
    return status ? status : ff_game_take_step(game, move, error);
}

fourfold_status ff_game_try_action(fourfold_game *game, const char *step, bool *is_action,
                                   fourfold_error *error)
{
    const char *colon = strchr(step, ':');
    Slice verb = colon ? slice_between(step, colon) : slice_of(step);
    const char *object = colon ? colon + 1 : NULL;
    *is_action = true;
    if (slice_is(verb, "resign") || slice_is(verb, "flag")) {
        return leave_by_name(game, object, slice_is(verb, "flag") ? ACTION_FLAG : ACTION_RESIGN,
                             error);
    }
    if (slice_is(verb, "claim")) {
        return fourfold_game_claim(game, object, error);
    }
    if (strcmp(step, "agree") == 0) {
        return fourfold_game_agree(game, error);
    }
    *is_action = false;
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_step(fourfold_game *game, const char *step, uint64_t *seed,
                                   fourfold_error *error)
{
    if (!step) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "no step is given");
    }
    if (strcmp(step, "undo") == 0) {
        return fourfold_game_undo(game, error);
    }
    if (strcmp(step, "zombie") == 0) {
        return move_zombie(game, seed, error);
    }
    bool is_action;
    fourfold_status status = ff_game_try_action(game, step, &is_action, error);
    return is_action ? status : fourfold_game_play(game, step, error);
}
