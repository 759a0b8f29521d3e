/* A game's history: its steps, and taking them back. */
#include "game/game.h"

#include "board14/plies14.h"

#include <stdlib.h>

/* A turn or an action, a claim, and an elimination for each seat. */
enum { MOST_STEPS_AT_ONCE = MOST_STEPS + 1 + SEATS };
/* A history of this length is emptied at the next irreversible move. Only undo could still need
 * it, and fresh memory for it would make each ply of a long game a fifth dearer. */
enum { LONG_HISTORY = 256 };

static void add_checkpoint(fourfold_game *game)
{
    buffer_add(&game->checkpoints, &game->current.large, board_bytes(&game->current));
}

fourfold_game *ff_game_begin(const fourfold_position *start, bool starts_as_set_up)
{
    fourfold_game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    ff_share_position(&game->current, start);
    game->current.outcome = (Outcome8){FOURFOLD_CONTINUE, 0};
    game->starts_as_set_up = starts_as_set_up;
    add_checkpoint(game);
    if (!game->checkpoints.failed && ff_repetitions_push(&game->history, ff_key_of(start), true) &&
        ff_game_reserve(game)) {
        return game;
    }
    ff_game_free(game);
    return NULL;
}

fourfold_game *ff_game_clone(const fourfold_game *game)
{
    fourfold_game *copy = calloc(1, sizeof *copy);
    if (!copy) {
        return NULL;
    }
    ff_share_position(&copy->current, &game->current);
    borrow_position(&copy->shown, &game->shown);
    copy->plies = game->plies;
    copy->revision = game->revision;
    copy->draw_offers = game->draw_offers;
    copy->clocks = game->clocks ? ff_clocks_copy(game->clocks) : NULL;
    copy->has_recalled = game->has_recalled;
    copy->starts_as_set_up = game->starts_as_set_up;
    buffer_add(&copy->steps, game->steps.data, game->steps.length);
    buffer_add(&copy->checkpoints, game->checkpoints.data, game->checkpoints.length);
    buffer_add(&copy->tags, game->tags.data, game->tags.length);
    if (!copy->steps.failed && !copy->checkpoints.failed && !copy->tags.failed &&
        (copy->clocks || !game->clocks) && ff_repetitions_copy(&copy->history, &game->history)) {
        return copy;
    }
    ff_game_free(copy);
    return NULL;
}

void ff_game_free(fourfold_game *game)
{
    if (!game) {
        return;
    }
    ff_release_position(&game->current);
    fourfold_buffer_free(&game->steps);
    fourfold_buffer_free(&game->checkpoints);
    fourfold_buffer_free(&game->tags);
    ff_clocks_free(game->clocks);
    ff_repetitions_release(&game->history);
    free(game);
}

bool ff_game_reserve(fourfold_game *game)
{
    return (game->plies + MOST_STEPS_AT_ONCE) >> PLY_COUNT_BITS == 0 &&
           buffer_ensure(&game->steps, MOST_STEPS_AT_ONCE * sizeof(Step)) &&
           buffer_ensure(&game->checkpoints, board_bytes(&game->current)) &&
           (!game->clocks ||
            buffer_ensure(&game->clocks->steps, MOST_STEPS_AT_ONCE * sizeof(ClockStep))) &&
           ff_repetitions_reserve(&game->history, MOST_STEPS_AT_ONCE);
}

static bool is_written(const fourfold_position *position, Move ply)
{
    if (move_type(ply) != MOVE_ACTION_ONLY) {
        return true;
    }
    return !is_small(position) && (move_action(ply) != ACTION_AGREE || ply & MOVE_AGREED_AS_PLY) &&
           move_seat(ply) == turn_of(position);
}

unsigned ff_players_in_game(const fourfold_position *position)
{
    if (is_small(position)) {
        return 1U << FOURFOLD_WHITE | 1U << FOURFOLD_BLACK;
    }
    unsigned players = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        players |= (unsigned)(is_active(&position->large, seat) && !position->large.leaving[seat])
                   << seat;
    }
    return players;
}

void ff_game_push(fourfold_game *game, Move ply, bool follows)
{
    unsigned mover = turn_of(&game->current);
    unsigned players = game->draw_offers ? ff_players_in_game(&game->current) : 0;
    bool written = is_written(&game->current, ply);
    bool irreversible = ff_apply_ply(&game->current, ply);
    written &= !stands_in_mid_turn(&game->current) || !moves_a_piece(ply);
    irreversible &= written;
    Step step = {ply, game->plies, follows, written, irreversible};
    buffer_add(&game->steps, &step, sizeof step);
    game->revision++;
    if (game->clocks) {
        ff_clocks_push(game->clocks, ply, mover, ends_turn(&step, mover, &game->current), NO_TIME);
    }
    /* To move is to decline. And what was offered is not the same once somebody has gone. */
    if (players && (has_seat(players & ~game->draw_offers, mover) ||
                    players != ff_players_in_game(&game->current))) {
        game->draw_offers = 0;
    }
    if (repetitions_length(&game->history) >= LONG_HISTORY && irreversible && !game->has_recalled) {
        ff_repetitions_truncate(&game->history, 0);
    }
    if (written) {
        ff_repetitions_push(&game->history, ff_key_of(&game->current), irreversible);
        game->plies++;
    }
    if (step_count(game) % CHECKPOINT_GAP == 0) {
        add_checkpoint(game);
    }
}

void ff_game_push_turn(fourfold_game *game, const Turn *turn, bool follows)
{
    for (unsigned i = 0; i < count_steps(turn); i++) {
        ff_game_push(game, turn->steps[i], follows || i > 0);
    }
}

size_t ff_game_steps_through(const fourfold_game *game, size_t plies)
{
    size_t low = plies;
    /* In most games each ply is one step. */
    size_t high = low < step_count(game) && step_at(game, low)->plies_before == plies
                      ? low
                      : step_count(game);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (step_at(game, middle)->plies_before < plies) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Turn ff_game_turn_after(const fourfold_game *game, size_t plies)
{
    Turn turn = {{FOURFOLD_NO_MOVE}};
    unsigned count = 0;
    for (size_t i = ff_game_steps_through(game, plies);
         i < step_count(game) && step_at(game, i)->plies_before == plies; i++) {
        if (step_at(game, i)->is_written || leaves_turn_open(step_at(game, i))) {
            turn.steps[count++] = step_at(game, i)->ply;
        }
    }
    return turn;
}

static void show(fourfold_game *game)
{
    const Occurrence *last = last_occurrence(&game->history);
    borrow_position(&game->shown, &game->current);
    ff_declare_ending(&game->shown, last->count, last->max_count);
}

void ff_game_conclude(fourfold_game *game)
{
    for (Move ply;
         !is_small(&game->current) &&
         (ply = ff_refereed_ply14(&game->current.large, last_occurrence(&game->history)->count)) !=
             FOURFOLD_NO_MOVE;) {
        ff_game_push(game, ply, true);
    }
    show(game);
}

void ff_game_position_before(const fourfold_game *game, size_t step, fourfold_position *position)
{
    size_t size = board_bytes(&game->current);
    memcpy(position, &game->current, offsetof(fourfold_position, large));
    memcpy(&position->large, game->checkpoints.data + step / CHECKPOINT_GAP * size, size);
    forget_verdict(position);
    for (size_t i = step - step % CHECKPOINT_GAP; i < step; i++) {
        ff_apply_ply(position, step_at(game, i)->ply);
    }
}

/* Refills the history from the last irreversible move. It held those positions before, so it has
 * the room. */
static void recall_history(fourfold_game *game)
{
    size_t step = step_count(game);
    while (step && !step_at(game, step - 1)->is_irreversible) {
        step--;
    }
    fourfold_position position;
    ff_game_position_before(game, step, &position);
    ff_repetitions_push(&game->history, ff_key_of(&position), true);
    for (; step < step_count(game); step++) {
        ff_apply_ply(&position, step_at(game, step)->ply);
        if (step_at(game, step)->is_written) {
            ff_repetitions_push(&game->history, ff_key_of(&position), false);
        }
    }
    game->has_recalled = true;
}

void ff_game_rewind(fourfold_game *game, size_t count)
{
    if (count == step_count(game)) {
        return;
    }
    fourfold_position position;
    ff_game_position_before(game, count, &position);
    borrow_position(&game->current, &position);
    uint32_t lost = game->plies - step_at(game, count)->plies_before;
    uint32_t length = repetitions_length(&game->history);
    game->plies -= lost;
    game->revision++;
    game->draw_offers = 0;
    if (game->clocks) {
        ff_clocks_rewind(game->clocks, count);
    }
    game->steps.length = count * sizeof(Step);
    game->checkpoints.length = (count / CHECKPOINT_GAP + 1) * board_bytes(&position);
    ff_repetitions_truncate(&game->history, lost < length ? length - lost : 0);
    if (lost >= length) {
        recall_history(game);
    }
}

fourfold_status fourfold_game_undo(fourfold_game *game, fourfold_error *error)
{
    size_t count = step_count(game);
    while (count && step_at(game, count - 1)->follows) {
        count--;
    }
    if (count-- == 0) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "there is nothing to undo");
    }
    ff_game_rewind(game, count);
    show(game);
    return FOURFOLD_OK;
}

const fourfold_position *fourfold_game_position(const fourfold_game *game)
{
    return &game->shown;
}

bool fourfold_game_is_over(const fourfold_game *game)
{
    return known_ending(&game->shown) != FOURFOLD_CONTINUE;
}

size_t fourfold_game_plies(const fourfold_game *game)
{
    return game->plies;
}

fourfold_move fourfold_game_last_move(const fourfold_game *game)
{
    for (size_t i = step_count(game); i-- > 0;) {
        if (move_type(step_at(game, i)->ply) <= MOVE_DROP) {
            return step_at(game, i)->ply & ~MOVE_WITH_STALEMATE;
        }
    }
    return FOURFOLD_NO_MOVE;
}
