#include "settings.h"

#include "player_options.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "watchdog.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_PLIES = 20000, DAY_IN_SECONDS = 86400, MAX_CONCURRENCY = MAX_PROCESSES / MAX_SIDES };

/* Reads up to `most` numbers with commas between them. Returns their count, or 0. */
static size_t read_numbers(const char *text, double *numbers, size_t most)
{
    for (size_t count = 0; count < most; text++) {
        char *end = NULL;
        numbers[count] = strtod(text, &end);
        if (end == text || !isfinite(numbers[count++]) || (*end && *end != ',')) {
            return 0;
        }
        if (!*(text = end)) {
            return count;
        }
    }
    return 0;
}

static bool take_sprt(void *context, const char *name, const char *value)
{
    Settings *settings = context;
    double given[] = {0, 0, 0.05, 0.05};
    size_t count = read_numbers(value, given, 4);
    if ((count != 2 && count != 4) || given[0] >= given[1] || given[0] < -1000 || given[1] > 1000 ||
        fmin(given[2], given[3]) <= 0 || fmax(given[2], given[3]) >= 0.5) {
        usage_error("--%s takes two rising Elo figures, and perhaps two chances of error below "
                    "0.5, such as 0,5 or 0,5,0.05,0.1; not '%s'",
                    name, value);
        return false;
    }
    settings->has_sprt = true;
    settings->sprt = (Sprt){given[0], given[1], given[2], given[3]};
    return true;
}

static bool take_score_rule(void *context, const char *name, const char *value)
{
    double given[] = {0, 0, 0};
    bool is_valid = read_numbers(value, given, 3) >= 2 && given[1] >= 1;
    for (size_t i = 0; i < 3; i++) {
        is_valid &= given[i] >= 0 && given[i] <= INT32_MAX && given[i] == floor(given[i]);
    }
    if (!is_valid) {
        usage_error("--%s takes centipawns, moves and perhaps a first ply, such as 600,3 or "
                    "10,8,80; not '%s'",
                    name, value);
        return false;
    }
    *(ScoreRule *)context = (ScoreRule){(uint64_t)given[0], (uint64_t)given[1], (uint64_t)given[2]};
    return true;
}

static bool is_limited(Limits limits)
{
    return limits.nodes || limits.depth || limits.movetime;
}

/* Returns what is wrong, or NULL. */
static const char *settle(Settings *settings)
{
    if (settings->arguments.positional_count > 0) {
        return "match takes only options; put an engine's command in quotes if it has spaces";
    }
    if (settings->player_count < 2) {
        return "a match needs two players or more: give --engine or --bot for each";
    }
    if (settings->has_sprt && settings->player_count > 2) {
        return "--sprt compares two players, and no more";
    }
    if (settings->position && settings->openings) {
        return "give --position or --openings, not both";
    }
    for (size_t i = 0; i < settings->player_count; i++) {
        Player *player = &settings->players[i];
        player->limits = is_limited(player->limits) ? player->limits : settings->limits;
        if (!player->bot && !is_limited(player->limits) && !settings->time_control) {
            return "engines need a limit: --nodes, --depth, --movetime or --time-control";
        }
        if (player->limits.movetime && settings->time_control) {
            return "give a time for each move or --time-control, not both";
        }
    }
    return NULL;
}

static bool parse_options(Settings *s, const Option *options, int argc, char **argv)
{
    const Syntax syntax = {
        .synopsis = "",
        .about = "Referees games between UCI engines and bots, for two seats or four, and gives\n"
                 "standings and Elo. Each opening is played in every rotation of the seats.\n"
                 "The same command goes on with a match that was interrupted. Without -o, the\n"
                 "games go to standard output and the standings to standard error.\n",
        .example = "fourfold match --engine ./new --engine ./old --nodes 9000 --openings a.epd",
        .options = options,
        .shared = TAKES_RULES | TAKES_ENCODING};
    if (!parse_arguments(&syntax, argc, argv, &s->arguments)) {
        return false;
    }
    const char *problem = settle(s);
    if (problem) {
        usage_error("%s", problem);
    }
    return !problem && check_output_name("-o", s->output, GAME_SUFFIXES) &&
           check_output_name("--log", s->log, NULL);
}

bool settings_parse(Settings *settings, int argc, char **argv)
{
    Settings *s = settings;
    *s = (Settings){.concurrency = 1,
                    .margin = MARGIN_NOT_GIVEN,
                    .timeout = 30,
                    .opening_plies = MAX_PLIES,
                    .max_plies = MAX_PLIES};
    const Option options[] = {
        {"engine", "COMMAND", "add a UCI engine", .take = take_engine, .context = s},
        {"bot", "BOT", "add one of our bots", .take = take_bot, .context = s},
        {"name", "TEXT", "call the last player this", .take = take_player_name, .context = s},
        {"option", "NAME=VALUE", "set an option of the last engine; before any, of all",
         .take = take_engine_option, .context = s},
        {"dialect", "DIALECT", "speak this to the last engine, whatever its name",
         .take = take_dialect, .context = s},
        {"limit", "KIND=N", "the last engine's own nodes, depth or movetime", .take = take_limit,
         .context = s},
        {"nodes", "N", "search so many nodes for each move", .number = &s->limits.nodes, .least = 1,
         .most = INT64_MAX},
        {"depth", "N", "search so deep", .number = &s->limits.depth, .least = 1, .most = 1000},
        {"movetime", "MS", "search for so many milliseconds", .number = &s->limits.movetime,
         .least = 1, .most = INT32_MAX},
        {"time-control", "B+I", "clocks: seconds+seconds; large board: minutes+seconds",
         .text = &s->time_control},
        {"margin", "MS", "forgive this lateness; 1000 for --movetime, else 0", .number = &s->margin,
         .most = INT32_MAX},
        {"timeout", "SECONDS", "off the clock, this much silence is a hang; 30",
         .number = &s->timeout, .least = 1, .most = DAY_IN_SECONDS},
        {"games", "N", "play N games in all; by default, each opening once", .number = &s->games,
         .least = 1, .most = MAX_GAMES},
        {"gauntlet", NULL, "the first player meets the others; they do not meet",
         .flag = &s->gauntlet},
        {"concurrency", "N", "play N games at once", .number = &s->concurrency, .least = 1,
         .most = MAX_CONCURRENCY},
        {"sprt", "ELO0,ELO1", "stop once it is clear which the first player gains",
         .take = take_sprt, .context = s},
        {"position", "POSITION", "start every game here", .text = &s->position},
        {"openings", "FILE", "start from these: FEN, EPD, FEN4, PGN or PGN4", .text = &s->openings},
        {"opening-plies", "N", "use only the first N plies of each opening",
         .number = &s->opening_plies},
        {"shuffle", NULL, "take the openings in random order", .flag = &s->shuffle},
        {"random-plies", "N", "add N random plies to each opening", .number = &s->random_plies,
         .most = 1000},
        {"seed", "N", "for all that is random; 0", .number = &s->seed},
        {"resign", "CP,MOVES", "adjudicate a win once both sides score it so high",
         .take = take_score_rule, .context = &s->resign},
        {"draw", "CP,MOVES,PLY", "from PLY on, a draw once both score it so level",
         .take = take_score_rule, .context = &s->draw},
        {"max-plies", "N", "adjudicate a draw after N plies", .number = &s->max_plies, .least = 1,
         .most = MAX_PLIES},
        {"log", "FILE", "add all that is said to and by the engines", .text = &s->log},
        {"output", "FILE", "add each game here as it finishes", .text = &s->output, .letter = 'o'},
        {0}};
    return parse_options(s, options, argc, argv);
}

void settings_free(Settings *settings)
{
    for (size_t i = 0; i < settings->player_count; i++) {
        free((void *)settings->players[i].words);
        fourfold_buffer_free(&settings->players[i].options);
        fourfold_buffer_free(&settings->players[i].variant_setup);
    }
    fourfold_buffer_free(&settings->options);
}
