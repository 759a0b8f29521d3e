/* Playing a move, resigning, losing on time and agreeing a draw. */
#include "board14/plies14.h"
#include "game/game.h"
#include "model/names.h"
#include "proof/proof.h"

fourfold_status ff_refuse_if_over(const fourfold_game *game, fourfold_error *error)
{
    if (!fourfold_game_is_over(game)) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "the game has ended by %s",
                ff_ending_phrase(known_ending(&game->shown)));
}

fourfold_status ff_game_take_turn(fourfold_game *game, const Turn *turn, fourfold_error *error)
{
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    for (unsigned i = 0; i < count_steps(turn); i++) {
        Move step = turn->steps[i];
        if (!is_small(&game->current)) {
            step = ff_with_stalemate_mark(&game->current.large, step);
        }
        ff_game_push(game, step, i > 0);
    }
    ff_game_conclude(game);
    return FOURFOLD_OK;
}

fourfold_status ff_game_take_step(fourfold_game *game, Move ply, fourfold_error *error)
{
    return ff_game_take_turn(game, &(Turn){{ply}}, error);
}

fourfold_status fourfold_game_play(fourfold_game *game, const char *move, fourfold_error *error)
{
    Turn turn = {{FOURFOLD_NO_MOVE}};
    fourfold_status status = ff_read_turn(&game->shown, move, false, &turn, error);
    return status ? status : ff_game_take_turn(game, &turn, error);
}

fourfold_status fourfold_game_play_move(fourfold_game *game, fourfold_move move,
                                        fourfold_error *error)
{
    fourfold_status status = ff_refuse_if_over(game, error);
    if (!status && !ff_is_legal_move(&game->shown, move)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "that is not one of the legal moves");
    }
    return status ? status : ff_game_take_step(game, move, error);
}

static Move action_for(const fourfold_game *game, Action action, unsigned seat)
{
    return is_small(&game->current) ? new_action(action, seat) : new_action14(action, seat);
}

fourfold_status ff_find_actor(const fourfold_game *game, fourfold_player player, unsigned *seat,
                              fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    *seat = player == FOURFOLD_NOBODY ? turn_of(position) : (unsigned)player;
    if (player != FOURFOLD_NOBODY && !fourfold_player_name(board_of(position), player)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the board has no player %d", (int)player);
    }
    fourfold_status status = ff_refuse_if_over(game, error);
    if (!status && !has_seat(ff_players_in_game(position), *seat)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s has already left the game",
                    ff_player_title(board_of(position), *seat));
    }
    return status;
}

/* PGN4 has no way to write half a turn, so that of a player who leaves is taken back. The time that
 * it took stays spent, and others' resignations during it stand. */
static void abandon_turn(fourfold_game *game)
{
    Move actions[SEATS];
    size_t count = 0;
    size_t first = ff_game_steps_through(game, game->plies);
    for (size_t i = first; i < step_count(game); i++) {
        if (!leaves_turn_open(step_at(game, i))) {
            actions[count++] = step_at(game, i)->ply;
        }
    }
    Times times = game->clocks ? game->clocks->now : (Times){0};
    ff_game_rewind(game, first);
    if (game->clocks) {
        game->clocks->now = times;
    }
    for (size_t i = 0; i < count; i++) {
        ff_game_push(game, actions[i], false);
    }
}

fourfold_status ff_game_leave(fourfold_game *game, fourfold_player player, Action action,
                              fourfold_error *error)
{
    unsigned seat;
    fourfold_status status = ff_find_actor(game, player, &seat, error);
    if (status) {
        return status;
    }
    if (stands_in_mid_turn(&game->current) && seat == turn_of(&game->current)) {
        if (!ff_game_reserve(game)) {
            return FAIL_NO_MEMORY(error);
        }
        abandon_turn(game);
    }
    bool is_drawn = false;
    if (is_small(&game->current) && !ff_rule_out_mate(&game->current.small, !seat, &is_drawn)) {
        return FAIL_NO_MEMORY(error);
    }
    /* The ply keeps the verdict, so that replaying it needs no search. */
    Move ply = is_drawn ? new_move(seat, action, FOURFOLD_UNWINNABLE, MOVE_ACTION_ONLY)
                        : action_for(game, action, seat);
    return ff_game_take_step(game, ply, error);
}

fourfold_status fourfold_game_resign(fourfold_game *game, fourfold_player player,
                                     fourfold_error *error)
{
    return ff_game_leave(game, player, ACTION_RESIGN, error);
}

fourfold_status fourfold_game_flag(fourfold_game *game, fourfold_player player,
                                   fourfold_error *error)
{
    return ff_game_leave(game, player, ACTION_FLAG, error);
}

fourfold_status fourfold_game_agree(fourfold_game *game, fourfold_error *error)
{
    fourfold_status status = ff_refuse_if_over(game, error);
    return status ? status
                  : ff_game_take_step(game, action_for(game, ACTION_AGREE, turn_of(&game->shown)),
                                      error);
}
