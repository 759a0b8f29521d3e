/* The moves and actions of a game, and why one is refused. */
#include "board14/endings14.h"
#include "board14/plies14.h"
#include "board8/make8.h"
#include "game/game.h"
#include "model/names.h"

static fourfold_status refuse_if_over(const fourfold_game *game, fourfold_error *error)
{
    if (!fourfold_game_is_over(game)) {
        return FOURFOLD_OK;
    }
    return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "the game has ended by %s",
                ff_ending_phrase(known_ending(&game->shown)));
}

static fourfold_status take_step(fourfold_game *game, Move ply, fourfold_error *error)
{
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    if (!is_small(&game->current)) {
        ply = ff_with_stalemate_mark(&game->current.large, ply);
    }
    ff_game_push(game, ply, false);
    ff_game_conclude(game);
    return FOURFOLD_OK;
}

fourfold_status fourfold_game_play(fourfold_game *game, const char *move, fourfold_error *error)
{
    Move ply = FOURFOLD_NO_MOVE;
    fourfold_status status = ff_read_ply(&game->shown, move, false, &ply, error);
    return status ? status : take_step(game, ply, error);
}

fourfold_status fourfold_game_play_move(fourfold_game *game, fourfold_move move,
                                        fourfold_error *error)
{
    fourfold_status status = refuse_if_over(game, error);
    if (!status && !ff_is_legal_move(&game->shown, move)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "that is not one of the legal moves");
    }
    return status ? status : take_step(game, move, error);
}

static Move action_for(const fourfold_game *game, Action action, unsigned seat)
{
    return is_small(&game->current) ? new_action(action, seat) : new_action14(action, seat);
}

static fourfold_status leave(fourfold_game *game, fourfold_player player, Action action,
                             fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    if (player != FOURFOLD_NOBODY && !fourfold_player_name(board_of(position), player)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the board has no player %d", (int)player);
    }
    fourfold_status status = refuse_if_over(game, error);
    if (status) {
        return status;
    }
    unsigned seat = player == FOURFOLD_NOBODY ? turn_of(position) : (unsigned)player;
    if (!is_small(position) &&
        (!is_active(&position->large, seat) || position->large.leaving[seat])) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s has already left the game",
                    ff_player_title(FOURFOLD_BOARD_14, seat));
    }
    return take_step(game, action_for(game, action, seat), error);
}

fourfold_status fourfold_game_resign(fourfold_game *game, fourfold_player player,
                                     fourfold_error *error)
{
    return leave(game, player, ACTION_RESIGN, error);
}

fourfold_status fourfold_game_flag(fourfold_game *game, fourfold_player player,
                                   fourfold_error *error)
{
    return leave(game, player, ACTION_FLAG, error);
}

fourfold_status fourfold_game_agree(fourfold_game *game, fourfold_error *error)
{
    fourfold_status status = refuse_if_over(game, error);
    return status ? status
                  : take_step(game, action_for(game, ACTION_AGREE, turn_of(&game->shown)), error);
}

uint32_t fourfold_game_claimable(const fourfold_game *game)
{
    if (!is_small(&game->shown) || fourfold_game_is_over(game)) {
        return 0;
    }
    return ff_claimable8(&game->shown.small, game->shown.repetitions);
}

/* A move that mates ends the game by itself, and gives no claim. */
static uint32_t claimable_after(const fourfold_game *game, Move move)
{
    const Position8 *before = &game->shown.small;
    Position8 after;
    make8(&after, before, move, turn8(before));
    uint32_t earlier = is_irreversible8(&after, before)
                           ? 0
                           : ff_repetitions_count(&game->history, ff_key8(&after));
    uint32_t claims = ff_claimable8(&after, earlier + 1);
    return claims && !ff_outcome_on_board8(&after).ending ? claims : 0;
}

uint32_t fourfold_game_claimable_by(const fourfold_game *game, fourfold_move move)
{
    const fourfold_position *position = &game->shown;
    if (!is_small(position) ||
        (position->max_repetitions < 2 && position->small.halfmove_clock + 1 < FIFTY_MOVES)) {
        return 0;
    }
    Move moves[MAX_MOVES8];
    uint32_t claims = 0;
    for (size_t i = fourfold_position_legal_moves(position, moves, COUNT_OF(moves)); i-- > 0;) {
        claims |= !move || moves[i] == move ? claimable_after(game, moves[i]) : 0;
    }
    return claims;
}

static bool ends_game(const Position8 *before, Move move)
{
    Position8 after;
    make8(&after, before, move, turn8(before));
    return !ff_can_move8(&after);
}

fourfold_status fourfold_game_claim(fourfold_game *game, const char *move, fourfold_error *error)
{
    Move ply = FOURFOLD_NO_MOVE;
    fourfold_status status =
        move ? ff_read_ply(&game->shown, move, false, &ply, error) : refuse_if_over(game, error);
    if (status) {
        return status;
    }
    if (!is_small(&game->shown)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is nothing to claim: on the large board, draws come by themselves");
    }
    uint32_t claims = ply ? claimable_after(game, ply) : fourfold_game_claimable(game);
    if (ply && ends_game(&game->shown.small, ply)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is no draw to claim by %s: that move ends the game by itself",
                    ff_quote(slice_of(move)).text);
    }
    if (!claims) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE,
                    "there is no draw to claim%s%s: that takes a position's third occurrence, or "
                    "fifty moves with no capture or pawn move",
                    move ? " by " : "", move ? ff_quote(slice_of(move)).text : "");
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    if (ply) {
        ff_game_push(game, ply, false);
        ff_game_conclude(game);
    }
    fourfold_ending ending = claims & FOURFOLD_CLAIM_THREEFOLD ? FOURFOLD_THREEFOLD_REPETITION
                                                               : FOURFOLD_FIFTY_MOVE_RULE;
    if (!fourfold_game_is_over(game)) {
        ff_game_push(game, new_claim(ending), ply != FOURFOLD_NO_MOVE);
    }
    ff_game_conclude(game);
    return FOURFOLD_OK;
}

static fourfold_status leave_by_name(fourfold_game *game, const char *name, Action action,
                                     fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    if (!name) {
        return leave(game, FOURFOLD_NOBODY, action, error);
    }
    bool has_colours = !is_small(position) && position->large.rules->two_player;
    for (fourfold_player player = 0; fourfold_player_name(board_of(position), player); player++) {
        const char *colour = has_colours && player % 2 == 0
                                 ? fourfold_player_name(FOURFOLD_BOARD_8, player / 2)
                                 : NULL;
        if (ff_equal_ignoring_case(slice_of(name),
                                   fourfold_player_name(board_of(position), player)) ||
            (colour && ff_equal_ignoring_case(slice_of(name), colour))) {
            return leave(game, player, action, error);
        }
    }
    return FAIL(error, FOURFOLD_BAD_MOVE, "\"%s\" is not a player; those are %s",
                ff_quote(slice_of(name)).text,
                is_small(position) ? "white and black" : "red, blue, yellow and green");
}

static fourfold_status move_zombie(fourfold_game *game, uint64_t *seed, fourfold_error *error)
{
    const fourfold_position *position = &game->shown;
    fourfold_status status = refuse_if_over(game, error);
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
    return status ? status : take_step(game, move, error);
}

/* Sets `*is_action` unless the step is none that an `Actions` tag may hold. */
static fourfold_status try_action(fourfold_game *game, const char *step, bool *is_action,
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
    fourfold_status status = try_action(game, step, &is_action, error);
    return is_action ? status : fourfold_game_play(game, step, error);
}

static fourfold_status apply_action(fourfold_game *game, Slice word, fourfold_error *error)
{
    Phrase step = ff_quote(word);
    bool is_action;
    fourfold_status status = try_action(game, step.text, &is_action, error);
    if (!is_action) {
        return FAIL(error, FOURFOLD_BAD_TAG,
                    "the tag Actions has \"%s\", which is not resign, flag, agree or claim",
                    step.text);
    }
    if (status && status != FOURFOLD_NO_MEMORY && error) {
        ff_report(error, status, 0, "the action %s is refused: %s", step.text, error->message);
    }
    return status;
}

/* Puts in the resignations that were waiting when the last of the recorded plies was played. */
static fourfold_status apply_before_last_ply(fourfold_game *game, Slice words, size_t plies,
                                             fourfold_error *error)
{
    if (plies == 0) {
        return FAIL(error, FOURFOLD_BAD_TAG,
                    "the tag Actions has " LAST_PLY ", but there is no ply");
    }
    size_t count = plies - 1;
    Step last = *step_at(game, count);
    ff_game_rewind(game, count);
    for (Slice word = ff_next_word(&words); word.length; word = ff_next_word(&words)) {
        borrow_position(&game->shown, &game->current);
        fourfold_status status = apply_action(game, word, error);
        if (status) {
            return status;
        }
        ff_game_rewind(game, ++count);
        if (step_at(game, count - 1)->is_written || known_ending(&game->current)) {
            return FAIL(error, FOURFOLD_BAD_TAG,
                        "the tag Actions has %s before " LAST_PLY
                        ", but that does not wait for a turn",
                        ff_quote(word).text);
        }
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    ff_game_push(game, last.ply, last.follows);
    ff_game_conclude(game);
    return FOURFOLD_OK;
}

/* Earlier releases saved actions past two endings: the last team's win, and a draw by material
 * that a waiting resignation brings about. */
static bool may_act_past_ending(const fourfold_position *current)
{
    return !is_small(current) &&
           (is_won_by_last_team(&current->large) || has_leavers(&current->large));
}

fourfold_status ff_game_apply_actions(fourfold_game *game, const char *actions, size_t plies,
                                      fourfold_error *error)
{
    fourfold_status status = FOURFOLD_OK;
    const char *last_ply = strstr(actions, LAST_PLY);
    if (last_ply) {
        status = apply_before_last_ply(game, slice_between(actions, last_ply), plies, error);
    }
    Slice rest = slice_of(last_ply ? last_ply + strlen(LAST_PLY) : actions);
    for (Slice word = ff_next_word(&rest); word.length && !status; word = ff_next_word(&rest)) {
        if (may_act_past_ending(&game->current)) {
            borrow_position(&game->shown, &game->current);
            game->shown.large.ending = FOURFOLD_CONTINUE;
        }
        status = apply_action(game, word, error);
    }
    return status;
}
