/* fourfold match: games between engines, with standings and Elo. */
#include "match.h"

#include "commands/commands.h"
#include "players.h"
#include "report.h"
#include "resume.h"
#include "run.h"
#include "signals.h"
#include "support/diagnostics.h"
#include "watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_SIGNALLED = 128 };

static int check_time_control(const Match *match)
{
    History history = {0};
    fourfold_error error = {.message = "out of memory"};
    bool is_valid =
        !openings_begin(&match->openings, 0, &history) &&
        !fourfold_game_set_tag(history.game, "TimeControl", match->settings.time_control, &error);
    bool has_clocks =
        is_valid &&
        fourfold_game_clocks(history.game, &(fourfold_clocks)FOURFOLD_INIT(fourfold_clocks));
    history_free(&history);
    return has_clocks ? EXIT_ACCEPTED
                      : usage_error("--time-control: %s", is_valid ? "give a time" : error.message);
}

/* Reads the openings, and works out the games. */
static int plan(Match *match)
{
    const Settings *settings = &match->settings;
    const Openings *openings = &match->openings;
    int status = openings_read(&match->openings, settings);
    if (status != EXIT_ACCEPTED) {
        return status;
    }
    if (openings->sides > 2 && (settings->resign.moves || settings->draw.moves)) {
        return usage_error("--resign and --draw need a game of two sides; try --max-plies");
    }
    match->schedule = schedule_of(settings->player_count, openings->sides, settings->gauntlet);
    uint64_t rounds = openings->are_drawn_by_lot ? 1 : openings->count;
    uint64_t usual = settings->has_sprt ? MAX_GAMES : rounds * games_in_round(&match->schedule);
    match->games = settings->games ? settings->games : usual;
    match->games = match->games < MAX_GAMES ? match->games : MAX_GAMES;
    return settings->time_control ? check_time_control(match) : EXIT_ACCEPTED;
}

static bool print_standings(const Match *match, const Standings *standings, FILE *screen)
{
    fourfold_buffer text = {0};
    append_standings(&text, match, standings);
    bool is_printed = fputs(as_string(&text), screen) >= 0 && fflush(screen) == 0 && !text.failed;
    if (!is_printed) {
        report_trouble("cannot write the standings: %s", strerror(errno));
    }
    fourfold_buffer_free(&text);
    return is_printed;
}

static bool play_into(const Match *match, const GameFile *file, Standings *standings)
{
    fourfold_buffer finished = {0};
    bool went_well = resume_match(match, file, standings, &finished);
    if (went_well) {
        if (standings->games > 0) {
            fprintf(stderr, "Resuming. Games played so far: %" PRIu64 "\n", standings->games);
        }
        FILE *screen = file->is_standard_output ? stderr : stdout;
        went_well = run_games(match, file, standings, &finished, screen);
        went_well &= print_standings(match, standings, screen);
        if (stopping_signal() && file->can_resume) {
            fputs("Interrupted. The same command goes on from here.\n", stderr);
        }
    }
    fourfold_buffer_free(&finished);
    return went_well;
}

static int play(Match *match)
{
    Settings *settings = &match->settings;
    if (!watchdog_start() || !watch_signals()) {
        return report_trouble("cannot start a process: %s", strerror(errno));
    }
    if (settings->log &&
        (match->log = open(settings->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) < 0) {
        return report_trouble("cannot write %s: %s", settings->log, strerror(errno));
    }
    if (!introduce_players(settings, match->openings.variant, match->log)) {
        return EXIT_TROUBLE;
    }
    identify_match(match);
    Standings standings = {.schedule = match->schedule,
                           .test = settings->has_sprt ? &settings->sprt : NULL,
                           .period = openings_period(&match->openings) *
                                     games_in_round(&match->schedule)};
    GameFile file = {0};
    bool went_well = game_file_open(&file, settings->output) && play_into(match, &file, &standings);
    game_file_close(&file);
    standings_free(&standings);
    return went_well ? EXIT_ACCEPTED : EXIT_TROUBLE;
}

int command_match(int argc, char **argv)
{
    Match match = {.log = -1};
    bool goes_on = settings_parse(&match.settings, argc, argv);
    int status = goes_on ? plan(&match) : match.settings.arguments.exit_status;
    if (goes_on && status == EXIT_ACCEPTED) {
        status = play(&match);
    }
    watchdog_stop();
    if (match.log >= 0) {
        close(match.log);
    }
    openings_free(&match.openings);
    settings_free(&match.settings);
    return stopping_signal() ? EXIT_SIGNALLED + stopping_signal() : status;
}
