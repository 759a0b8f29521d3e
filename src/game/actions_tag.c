#include "game/actions_tag.h"

#include "board14/endings14.h"
#include "board14/plies14.h"

/* The actions before this word were taken before the last ply. */
#define LAST_PLY "last_ply"

/* Comes before each step of a turn that is not finished. */
#define OPEN_STEP "step:"

static fourfold_status apply_open_step(fourfold_game *game, const char *text, fourfold_error *error)
{
    size_t plies = game->plies;
    fourfold_status status = fourfold_game_play(game, text, error);
    return !status && game->plies != plies
               ? FAIL(error, FOURFOLD_BAD_TAG,
                      "it finishes the turn, and so belongs among the moves")
               : status;
}

static fourfold_status apply_action(fourfold_game *game, Slice word, fourfold_error *error)
{
    Phrase step = ff_quote(word);
    bool is_action = starts_with(word.data, slice_end(word), OPEN_STEP);
    fourfold_status status = is_action ? apply_open_step(game, step.text + strlen(OPEN_STEP), error)
                                       : ff_game_try_action(game, step.text, &is_action, error);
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
    size_t count = ff_game_steps_through(game, plies - 1);
    Turn last = ff_game_turn_after(game, plies - 1);
    bool follows = step_at(game, count)->follows;
    ff_game_rewind(game, count);
    for (Slice word = ff_next_word(&words); word.length; word = ff_next_word(&words)) {
        borrow_position(&game->shown, &game->current);
        fourfold_status status = apply_action(game, word, error);
        if (status) {
            return status;
        }
        ff_game_rewind(game, ++count);
        if (step_at(game, count - 1)->is_written || leaves_turn_open(step_at(game, count - 1)) ||
            known_ending(&game->current)) {
            return FAIL(error, FOURFOLD_BAD_TAG,
                        "the tag Actions has %s before " LAST_PLY
                        ", but that does not wait for a turn",
                        ff_quote(word).text);
        }
    }
    if (!ff_game_reserve(game)) {
        return FAIL_NO_MEMORY(error);
    }
    ff_game_push_turn(game, &last, follows);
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

static void write_action(Writer *writer, fourfold_board board, Action action, unsigned seat)
{
    static const char *const VERBS[] = {[ACTION_RESIGN] = "resign:",
                                        [ACTION_FLAG] = "flag:",
                                        [ACTION_AGREE] = "agree",
                                        [ACTION_CLAIM] = "claim"};
    put_text(writer, writer->length ? " " : "");
    put_text(writer, VERBS[action]);
    if (action == ACTION_RESIGN || action == ACTION_FLAG) {
        put_text(writer, fourfold_player_name(board, (fourfold_player)seat));
    }
}

static void write_leavers(Writer *writer, const fourfold_position *position)
{
    for (Seat seat = 0; !is_small(position) && seat < SEATS; seat++) {
        if (position->large.leaving[seat] && seat != turn_of(position)) {
            write_action(writer, FOURFOLD_BOARD_14, (Action)position->large.leaving[seat], seat);
        }
    }
}

static void write_open_turn(Writer *writer, const fourfold_game *game)
{
    Turn turn = ff_game_turn_after(game, game->plies);
    for (unsigned i = 0; i < count_steps(&turn); i++) {
        char text[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_move_coordinates(turn.steps[i], text, sizeof text);
        put_text(writer, i ? " " OPEN_STEP : OPEN_STEP);
        put_text(writer, text);
    }
}

void ff_game_write_actions(Writer *writer, const fourfold_game *game)
{
    write_open_turn(writer, game);
    if (!fourfold_game_is_over(game) || !step_count(game)) {
        write_leavers(writer, &game->current);
        return;
    }
    const Step *last = step_at(game, step_count(game) - 1);
    fourfold_position before;
    ff_game_position_before(game, step_count(game) - 1, &before);
    write_leavers(writer, &before);
    if (!last->is_written) {
        write_action(writer, board_of(&before), move_action(last->ply), move_seat(last->ply));
    } else if (writer->length) {
        put_text(writer, " " LAST_PLY);
    }
}
