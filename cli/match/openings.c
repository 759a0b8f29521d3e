#include "openings.h"

#include "digest.h"
#include "sides.h"
#include "support/diagnostics.h"
#include "support/exit_status.h"
#include "support/inputs.h"
#include "support/seats.h"

#include <stdio.h>

enum { CHESS960_STARTS = 960, MOST_TRIES = 20 };

static size_t *offsets_of(const Openings *openings)
{
    return (size_t *)(void *)openings->offsets.data;
}

static fourfold_status play_ply(History *history, const char *text)
{
    fourfold_move move = FOURFOLD_NO_MOVE;
    if (!fourfold_position_parse_move(fourfold_game_position(history->game), text, &move, NULL)) {
        return history_play(history, move);
    }
    /* It is a turn of several steps. */
    fourfold_status status = fourfold_game_play(history->game, text, NULL);
    history_restart(history);
    return status;
}

static fourfold_status replay(const Openings *openings, size_t offset, History *history)
{
    const char *start = openings->text.data + offset;
    const char *rules = start + strlen(start) + 1;
    const char *plies = rules + strlen(rules) + 1;
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = openings->variant;
    options.rules = fourfold_variant_rules(openings->variant) ? rules : NULL;
    fourfold_status status = fourfold_game_new(start, &options, &history->game, NULL);
    if (status) {
        return status;
    }
    history_restart(history);
    int length = 0;
    for (const char *ply = NULL; !status && (ply = next_word(&plies, "\n", &length)) != NULL;) {
        char text[4 * FOURFOLD_MAX_MOVE_TEXT];
        snprintf(text, sizeof text, "%.*s", length, ply);
        status = play_ply(history, text);
    }
    return history->fen.failed ? FOURFOLD_NO_MEMORY : status;
}

/* An opening ends before a resignation, a null move or the like. */
static void append_plies(fourfold_buffer *out, const fourfold_tree *tree, uint64_t most)
{
    for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT);
         node && most-- > 0 && fourfold_move_coordinates(fourfold_tree_move(tree, node), NULL, 0);
         node = fourfold_tree_next(tree, node)) {
        append_format(out, "%s\n", fourfold_tree_notation(tree, node));
    }
}

/* Returns what keeps the last opening from being played, or NULL. */
static const char *find_problem(Openings *openings, size_t offset)
{
    History history = {0};
    const char *problem = NULL;
    fourfold_status status = openings->text.failed || openings->offsets.failed
                                 ? FOURFOLD_NO_MEMORY
                                 : replay(openings, offset, &history);
    if (status == FOURFOLD_NO_MEMORY) {
        problem = "out of memory";
    } else if (status || fourfold_game_is_over(history.game)) {
        problem = history.game && fourfold_game_plies(history.game)
                      ? "the game is over; try --opening-plies"
                      : "the game is over before it begins";
    } else {
        size_t sides = sides_of(fourfold_game_position(history.game)).count;
        openings->sides = openings->sides ? openings->sides : sides;
        problem = sides != openings->sides ? "it has not as many sides as the first" : NULL;
        problem = sides < 2 ? "it has only one side" : problem;
    }
    history_free(&history);
    return problem;
}

/* `tree` has the plies, or is NULL. */
static int add_opening(Openings *openings, const fourfold_position *start,
                       const fourfold_tree *tree)
{
    const Settings *settings = openings->settings;
    const char *source = settings->openings ? settings->openings : "--position";
    fourfold_variant variant = state_of(start).variant;
    openings->variant = openings->variant ? openings->variant : variant;
    openings->count++;
    if (variant != openings->variant) {
        report_trouble("%s: opening %zu is %s, but the match is %s", source, openings->count,
                       fourfold_variant_title(variant), fourfold_variant_title(openings->variant));
        return EXIT_REJECTED;
    }
    fourfold_buffer *text = &openings->text;
    size_t offset = text->length;
    fourfold_buffer_append(&openings->offsets, &offset, sizeof offset);
    append_fen(text, start);
    const char *rules = fourfold_position_rules(start);
    append_format(text, "%s%c", rules ? rules : "", '\0');
    if (tree) {
        append_plies(text, tree, settings->opening_plies);
    }
    fourfold_buffer_append(text, "", 1);
    const char *problem = find_problem(openings, offset);
    if (problem) {
        report_trouble("%s: opening %zu: %s", source, openings->count, problem);
    }
    return problem ? EXIT_REJECTED : EXIT_ACCEPTED;
}

static int add_input(void *context, const Input *input)
{
    if (!input->tree || has_main_line_error(input)) {
        return EXIT_REJECTED;
    }
    const fourfold_position *start = fourfold_tree_position(input->tree, FOURFOLD_ROOT);
    return start ? add_opening(context, start, input->tree) : report_trouble("out of memory");
}

static int add_position(Openings *openings, const char *text)
{
    fourfold_position *start = NULL;
    fourfold_error error;
    if (fourfold_position_new(text, &openings->settings->arguments.options, &start, &error)) {
        return report_bad_position("position", text, &error);
    }
    int status = add_opening(openings, start, NULL);
    fourfold_position_free(start);
    return status;
}

static void shuffle(Openings *openings)
{
    size_t *offsets = offsets_of(openings);
    for (size_t left = openings->count; left > 1; left--) {
        size_t chosen = (size_t)(mix(mix(openings->settings->seed, 0), left) % left);
        size_t offset = offsets[chosen];
        offsets[chosen] = offsets[left - 1];
        offsets[left - 1] = offset;
    }
}

int openings_read(Openings *openings, const Settings *settings)
{
    const Arguments *arguments = &settings->arguments;
    *openings = (Openings){.settings = settings, .variant = arguments->options.variant};
    int status = EXIT_ACCEPTED;
    if (settings->openings) {
        status = read_inputs(&(InputOptions){.path = settings->openings,
                                             .encoding = arguments->encoding,
                                             .options = &arguments->options,
                                             .context = openings,
                                             .show = add_input});
    } else if (settings->position) {
        status = add_position(openings, settings->position);
    } else if (openings->variant == FOURFOLD_CHESS960) {
        openings->are_drawn_by_lot = true;
        for (int number = 0; number < CHESS960_STARTS && status == EXIT_ACCEPTED; number++) {
            char name[32];
            snprintf(name, sizeof name, "960:%d", number);
            status = add_position(openings, name);
        }
    } else {
        status = add_position(
            openings, openings->variant ? fourfold_variant_start(openings->variant) : "start");
    }
    if (status == EXIT_ACCEPTED && (settings->shuffle || openings->are_drawn_by_lot)) {
        shuffle(openings);
    }
    return status;
}

/* Plays a random move after which all are still in play, if one is soon found. */
static fourfold_status play_random_move(History *history, uint64_t *seed)
{
    const fourfold_position *position = fourfold_game_position(history->game);
    fourfold_state before = state_of(position);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        fourfold_move move = FOURFOLD_NO_MOVE;
        fourfold_status status =
            fourfold_position_choose_move(position, "rando", seed, &move, NULL);
        status = status ? status : fourfold_game_play_move(history->game, move, NULL);
        if (status) {
            return status;
        }
        fourfold_state after = state_of(fourfold_game_position(history->game));
        status = fourfold_game_undo(history->game, NULL);
        if (status || (!after.ending && active_seats(&after) == active_seats(&before))) {
            return status ? status : history_play(history, move);
        }
        position = fourfold_game_position(history->game);
    }
    return FOURFOLD_OK;
}

fourfold_status openings_begin(const Openings *openings, uint64_t round, History *history)
{
    fourfold_status status =
        replay(openings, offsets_of(openings)[round % openings->count], history);
    uint64_t seed = mix(mix(openings->settings->seed, 1), round);
    enum { MOST_STEPS_IN_PLY = 3 };
    uint64_t plies = openings->settings->random_plies;
    uint64_t goal = status ? 0 : fourfold_game_plies(history->game) + plies;
    for (uint64_t steps = 0;
         !status && steps < MOST_STEPS_IN_PLY * plies && fourfold_game_plies(history->game) < goal;
         steps++) {
        status = play_random_move(history, &seed);
    }
    return status;
}

uint64_t openings_period(const Openings *openings)
{
    return openings->settings->random_plies ? 0 : openings->count;
}

void openings_free(Openings *openings)
{
    fourfold_buffer_free(&openings->text);
    fourfold_buffer_free(&openings->offsets);
}
