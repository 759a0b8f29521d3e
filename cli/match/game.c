#include "game.h"

#include "adjudication.h"
#include "digest.h"
#include "signals.h"
#include "support/seats.h"
#include "support/text.h"

#include <stdio.h>

enum { USUAL_MOVETIME_MARGIN = 1000 };

static fourfold_state state_now(const MatchGame *game)
{
    return state_of(fourfold_game_position(game->history.game));
}

/* The kinds are those that the PGN standard has for `Termination`. */
static void add_termination(MatchGame *game, const char *kind, const char *who, const char *what)
{
    append_format(&game->termination, "%s%s: %s %s", game->termination.length ? "; " : "", kind,
                  who, what);
}

/* The player to move goes out. In FFA the others play on. */
static fourfold_status forfeit(MatchGame *game, bool on_time, const char *kind, const char *what)
{
    fourfold_state state = state_now(game);
    size_t side = side_of(&game->sides, state.turn);
    add_termination(game, kind, seat_title(&state, state.turn), what);
    game->forfeits |= 1U << side;
    game->loser = on_time ? game->loser : side;
    fourfold_status status = on_time ? fourfold_game_flag(game->history.game, state.turn, NULL)
                                     : fourfold_game_resign(game->history.game, state.turn, NULL);
    history_restart(&game->history);
    return status;
}

static fourfold_status forfeit_for_move(MatchGame *game, const char *move)
{
    fourfold_buffer what = {0};
    append_format(&what, "played the illegal move '");
    fourfold_buffer_append_visible(&what, move, strlen(move), false);
    append_format(&what, "'");
    fourfold_status status = forfeit(game, false, "rules infraction", as_string(&what));
    fourfold_buffer_free(&what);
    return status;
}

/* The milliseconds after which the flag of the player to move falls; -1 without clocks. */
static int64_t time_left(const MatchGame *game)
{
    fourfold_clocks clocks = FOURFOLD_INIT(fourfold_clocks);
    if (!fourfold_game_clocks(game->history.game, &clocks)) {
        return -1;
    }
    return clocks.left[fourfold_position_turn(fourfold_game_position(game->history.game))] +
           clocks.delay;
}

/* The same with the margin, or for a time a move. */
static int64_t allowance_of(const MatchGame *game, const Player *player)
{
    uint64_t margin = game->match->settings.margin;
    if (player->limits.movetime && !player->bot) {
        return (int64_t)(player->limits.movetime +
                         (margin == MARGIN_NOT_GIVEN ? USUAL_MOVETIME_MARGIN : margin));
    }
    int64_t left = time_left(game);
    return left < 0 || margin == MARGIN_NOT_GIVEN ? left : left + (int64_t)margin;
}

/* A turn of several steps is one ply, with the sum of their times. */
static void note_ply(MatchGame *game, const Answer *answer)
{
    size_t ply = fourfold_game_plies(game->history.game);
    while (game->notes.length / sizeof(PlyNote) <= ply && !game->notes.failed) {
        fourfold_buffer_append(&game->notes, &(PlyNote){0}, sizeof(PlyNote));
    }
    if (!game->notes.failed) {
        PlyNote *note = (PlyNote *)(void *)game->notes.data + ply;
        *note = (PlyNote){true, note->milliseconds + answer->milliseconds, answer->score};
    }
}

static fourfold_status play_answer(MatchGame *game, fourfold_move move, const Answer *answer,
                                   int64_t allowance)
{
    if (allowance >= 0 && answer->milliseconds >= allowance) {
        return forfeit(game, true, "time forfeit", "ran out of time");
    }
    if (!move) {
        return forfeit_for_move(game, answer->move);
    }
    /* A move that is late, but within the margin, leaves a millisecond on the clock. */
    int64_t left = time_left(game);
    int64_t spent = answer->milliseconds < left ? answer->milliseconds : left - 1;
    fourfold_status status =
        left > 0 ? fourfold_game_spend(game->history.game, spent, NULL, NULL) : FOURFOLD_OK;
    note_ply(game, answer);
    return status ? status : history_play(&game->history, move);
}

/* For NULL, as the zombie that the rules have in this seat. */
static fourfold_status move_bot(MatchGame *game, const Player *player, uint64_t *seed)
{
    int64_t began = now_in_microseconds();
    fourfold_move move = FOURFOLD_NO_MOVE;
    const fourfold_position *seen = player && game->history.view
                                        ? game->history.view
                                        : fourfold_game_position(game->history.game);
    fourfold_status status =
        fourfold_position_choose_move(seen, player ? player->bot : NULL, seed, &move, NULL);
    if (status || !player) {
        return status ? status : history_play(&game->history, move);
    }
    Answer answer = {.milliseconds = (now_in_microseconds() - began + 500) / 1000};
    return play_answer(game, move, &answer, allowance_of(game, player));
}

static fourfold_status move_engine(MatchGame *game, Engine *engine, Score *score)
{
    Answer answer;
    int64_t allowance = allowance_of(game, engine->player);
    Reply reply = engine_think(engine, &game->history, allowance, &answer);
    switch (reply) {
    case REPLIED:
        break;
    case CRASHED:
    case HUNG:
        return forfeit(game, false, "abandoned", engine->failure);
    case FLOODED:
        return forfeit(game, false, "rules infraction", engine->failure);
    case TOO_LATE:
        return forfeit(game, true, "time forfeit", engine->failure);
    case INTERRUPTED:
        return FOURFOLD_OK;
    case CANNOT_RUN:
        snprintf(game->trouble, sizeof game->trouble, "cannot run %s: %s", engine->player->name,
                 engine->failure);
        return FOURFOLD_READ_FAILED;
    }
    fourfold_move move = read_engine_move(fourfold_game_position(game->history.game), answer.move);
    if (!move) {
        engine_kill(engine);
    }
    *score = answer.score;
    return play_answer(game, move, &answer, allowance);
}

/* `engine` is NULL for a zombie. Where the fog leaves no square for the duck, the referee moves it.
 */
static fourfold_status take_step(MatchGame *game, Engine *engine, uint64_t *seed, Score *score)
{
    fourfold_status status = engine ? history_veil(&game->history) : FOURFOLD_OK;
    if (status) {
        return status;
    }
    const fourfold_position *view = game->history.view;
    if (!engine || (view && !fourfold_position_legal_moves(view, NULL, 0))) {
        return move_bot(game, NULL, seed);
    }
    return engine->player->bot ? move_bot(game, engine->player, seed)
                               : move_engine(game, engine, score);
}

/* Claims a draw for the players, or adjudicates, if either is due. */
static fourfold_status end_if_due(MatchGame *game, Ruling ruling)
{
    fourfold_game *played = game->history.game;
    if (fourfold_game_is_over(played)) {
        return FOURFOLD_OK;
    }
    if (fourfold_game_claimable(played)) {
        return fourfold_game_claim(played, NULL, NULL);
    }
    if (ruling == FIRST_SIDE_LOSES || ruling == SECOND_SIDE_LOSES) {
        fourfold_state state = state_now(game);
        uint32_t seats = game->sides.seats[ruling == FIRST_SIDE_LOSES ? 0 : 1];
        fourfold_player seat = first_seat(seats & active_seats(&state));
        add_termination(game, "adjudication", seat_title(&state, seat), "resigns by the scores");
        return fourfold_game_resign(played, seat, NULL);
    }
    if (ruling == DRAWN_BY_SCORE ||
        fourfold_game_plies(played) >= game->match->settings.max_plies) {
        add_termination(game, "adjudication", "drawn by",
                        ruling == DRAWN_BY_SCORE ? "the scores" : "length");
        return fourfold_game_agree(played, NULL);
    }
    return FOURFOLD_OK;
}

static fourfold_status play_moves(MatchGame *game, Engine *engines)
{
    const Settings *settings = &game->match->settings;
    fourfold_game *played = game->history.game;
    uint64_t seed = mix(mix(settings->seed, 2), game->number);
    Streaks streaks = {0};
    fourfold_status status = FOURFOLD_OK;
    while (!status && !fourfold_game_is_over(played) && !stop_requested()) {
        fourfold_state state = state_now(game);
        size_t side = side_of(&game->sides, state.turn);
        size_t plies = fourfold_game_plies(played);
        bool is_zombie = !(active_seats(&state) >> state.turn & 1);
        Score score = {0};
        status = take_step(game, is_zombie ? NULL : &engines[side], &seed, &score);
        if (!status && fourfold_game_plies(played) > plies) {
            bool has_scores = game->sides.count == 2 && !is_zombie;
            status =
                end_if_due(game, has_scores ? adjudicate(&streaks, settings, side, score, plies + 1)
                                            : PLAY_ON);
        }
        status = game->history.fen.failed ? FOURFOLD_NO_MEMORY : status;
    }
    return status;
}

GameEnd play_game(MatchGame *game, const Match *match, uint64_t number, Engine *engines)
{
    *game = (MatchGame){.match = match,
                        .number = number,
                        .seating = seating_of(&match->schedule, number),
                        .loser = MAX_SIDES};
    fourfold_status status = openings_begin(&match->openings, game->seating.round, &game->history);
    fourfold_game *played = game->history.game;
    if (!status && match->settings.time_control) {
        status = fourfold_game_set_tag(played, "TimeControl", match->settings.time_control, NULL);
    }
    if (!status) {
        game->sides = sides_of(fourfold_game_position(played));
        game->opening_plies = fourfold_game_plies(played);
        status = play_moves(game, engines);
    }
    status = game->notes.failed || game->termination.failed ? FOURFOLD_NO_MEMORY : status;
    if (status && !game->trouble[0]) {
        snprintf(game->trouble, sizeof game->trouble, "%s",
                 status == FOURFOLD_NO_MEMORY ? "out of memory" : fourfold_status_name(status));
    }
    if (status) {
        return GAME_IMPOSSIBLE;
    }
    return fourfold_game_is_over(played) ? GAME_FINISHED : GAME_INTERRUPTED;
}

void free_game(MatchGame *game)
{
    history_free(&game->history);
    fourfold_buffer_free(&game->notes);
    fourfold_buffer_free(&game->termination);
}
