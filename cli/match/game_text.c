#include "game_text.h"

#include "digest.h"
#include "support/seats.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* In `Places`, it follows the place of a side that forfeited. */
#define FORFEIT_MARK "F"

static int64_t merit_of(const MatchGame *game, const fourfold_state *state, size_t side)
{
    uint32_t seats = game->sides.seats[side];
    if (!state->keeps_score) {
        return game->loser < MAX_SIDES ? side != game->loser : (state->winners & seats) != 0;
    }
    if (game->forfeits >> side & 1) {
        return INT64_MIN;
    }
    return state->winners & seats ? INT64_MAX : state->points[first_seat(seats)];
}

static uint64_t digest_of(const fourfold_position *end, size_t plies)
{
    return mix(fourfold_position_key(end), plies);
}

static GameResult result_of(const MatchGame *game)
{
    const fourfold_position *end = fourfold_game_position(game->history.game);
    fourfold_state state = state_of(end);
    GameResult result = {.number = game->number,
                         .forfeits = game->forfeits,
                         .digest = digest_of(end, fourfold_game_plies(game->history.game))};
    for (size_t side = 0; side < game->sides.count; side++) {
        result.places[side] = 1;
        for (size_t other = 0; other < game->sides.count; other++) {
            result.places[side] += merit_of(game, &state, other) > merit_of(game, &state, side);
        }
    }
    return result;
}

/* The rules may call a resignation a draw, as against a bare king, or even a win on points. But an
 * engine that fails has lost, so then the game stops short, and only its Result says so. */
static fourfold_status uphold_loss(MatchGame *game)
{
    fourfold_game *played = game->history.game;
    fourfold_state state = state_of(fourfold_game_position(played));
    if (game->loser == MAX_SIDES || state.keeps_score ||
        state.winners & ~game->sides.seats[game->loser]) {
        return FOURFOLD_OK;
    }
    fourfold_status status = fourfold_game_undo(played, NULL);
    return status ? status
                  : fourfold_game_set_tag(played, "Result", game->loser ? "1-0" : "0-1", NULL);
}

static bool set_tags(MatchGame *game, const GameResult *result)
{
    const Match *match = game->match;
    fourfold_game *played = game->history.game;
    fourfold_board board = fourfold_variant_board(match->openings.variant);
    char date[16];
    struct tm today;
    strftime(date, sizeof date, "%Y.%m.%d", localtime_r(&(time_t){time(NULL)}, &today));
    char round[48];
    snprintf(round, sizeof round, "%" PRIu64 ".%" PRIu64, game->seating.rotation + 1,
             game->number % match->schedule.rotation_length + 1);
    char plies[24];
    snprintf(plies, sizeof plies, "%zu", fourfold_game_plies(played));
    fourfold_buffer places = {0};
    bool failed = fourfold_game_set_tag(played, "Event", "Engine match", NULL);
    for (size_t side = 0; side < game->sides.count; side++) {
        append_format(&places, "%s%u%s", side ? " " : "", result->places[side],
                      result->forfeits >> side & 1 ? FORFEIT_MARK : "");
    }
    for (fourfold_player seat = 0; fourfold_player_name(board, seat); seat++) {
        size_t side = side_of(&game->sides, seat);
        failed |=
            side < game->sides.count &&
            fourfold_game_set_tag(played, fourfold_player_title(board, seat),
                                  match->settings.players[game->seating.players[side]].name, NULL);
    }
    const fourfold_tag tags[] = {
        {"Date", date},
        {"Round", round},
        {"Match", match->id},
        {"Termination", game->termination.length ? as_string(&game->termination) : "normal"},
        {"Places", as_string(&places)},
        {"PlyCount", plies}};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        failed |= fourfold_game_set_tag(played, tags[i].name, tags[i].value, NULL) != FOURFOLD_OK;
    }
    failed |= places.failed || game->termination.failed;
    fourfold_buffer_free(&places);
    return !failed;
}

/* `+0.31/14 0.512s`, as other runners write it: for the mover, and a mate in plies. */
static void append_note(fourfold_buffer *out, const PlyNote *note)
{
    int64_t seconds = note->milliseconds / 1000;
    int thousandths = (int)(note->milliseconds % 1000);
    int32_t value = note->score.value;
    if (note->score.kind == NO_SCORE) {
        append_format(out, "[%%emt %" PRId64 ":%02d:%02d.%03d]", seconds / 3600,
                      (int)(seconds / 60 % 60), (int)(seconds % 60), thousandths);
        return;
    }
    if (note->score.kind == MATE_IN_MOVES) {
        append_format(out, "%cM%d", value > 0 ? '+' : '-', 2 * abs(value) - (value > 0));
    } else {
        append_format(out, "%c%d.%02d", value < 0 ? '-' : '+', abs(value) / 100, abs(value) % 100);
    }
    append_format(out, "/%d %" PRId64 ".%03ds", abs(note->score.depth), seconds, thousandths);
}

static bool add_comments(const MatchGame *game, fourfold_tree *tree)
{
    const PlyNote *notes = (const PlyNote *)(const void *)game->notes.data;
    fourfold_buffer text = {0};
    size_t ply = 0;
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node && !text.failed;
         node = fourfold_tree_next(tree, node), ply++) {
        text.length = 0;
        if (ply < game->opening_plies) {
            append_format(&text, "book");
        } else if (ply < game->notes.length / sizeof *notes && notes[ply].is_timed) {
            append_note(&text, &notes[ply]);
        }
        if (text.length && fourfold_tree_set_comment(tree, node, as_string(&text))) {
            text.failed = true;
        }
    }
    bool failed = text.failed;
    fourfold_buffer_free(&text);
    return !failed;
}

bool write_game(MatchGame *game, GameResult *result, fourfold_buffer *out)
{
    *result = result_of(game);
    fourfold_tree *tree = NULL;
    bool is_written = !uphold_loss(game) && set_tags(game, result) &&
                      !fourfold_tree_from_game(game->history.game, &tree) &&
                      add_comments(game, tree) && !fourfold_tree_write(tree, 0, out);
    fourfold_tree_free(tree);
    return is_written;
}

static const char *tag_of(fourfold_record *record, const char *name)
{
    const char *value = fourfold_record_tag(record, name);
    return value ? value : "";
}

bool is_game_of(const Match *match, fourfold_record *record)
{
    return strcmp(tag_of(record, "Match"), match->id) == 0;
}

static bool read_places(const char *text, size_t sides, GameResult *result)
{
    for (size_t side = 0; side < sides; side++) {
        char *end = NULL;
        unsigned long place = strtoul(text, &end, 10);
        if (place < 1 || place > sides) {
            return false;
        }
        bool forfeited = *end == *FORFEIT_MARK;
        result->places[side] = (unsigned)place;
        result->forfeits |= (unsigned)forfeited << side;
        text = end + forfeited;
    }
    return *text == '\0';
}

bool read_result(const Match *match, fourfold_record *record, GameResult *result)
{
    uint64_t length = match->schedule.rotation_length;
    char *end = NULL;
    uint64_t rotation = strtoull(tag_of(record, "Round"), &end, 10) - 1;
    uint64_t turn = *end == '.' ? strtoull(end + 1, NULL, 10) - 1 : length;
    uint64_t plies = 0;
    const fourfold_verdict *verdict = fourfold_record_judge(record);
    if (verdict->error || !parse_number(tag_of(record, "PlyCount"), &plies) ||
        plies != verdict->plies || rotation > MAX_GAMES / length || turn >= length) {
        return false;
    }
    *result = (GameResult){.number = rotation * length + turn,
                           .digest = digest_of(verdict->position, verdict->plies)};
    return read_places(tag_of(record, "Places"), match->schedule.sides, result);
}
