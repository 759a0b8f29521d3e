#include "run.h"

#include "game_text.h"
#include "live_table.h"
#include "report.h"
#include "resume.h"
#include "signals.h"
#include "support/diagnostics.h"

#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REDRAW_MILLISECONDS = 200, STACK_BYTES = 8 << 20 };

typedef struct Run {
    const Match *match;
    const GameFile *file;
    const fourfold_buffer *finished;
    pthread_mutex_t lock; /* for all below, and for writing */
    Standings *standings;
    LiveTable table;
    uint64_t next_game;
    size_t busy_workers;
    bool failed;
} Run;

typedef struct Worker {
    Run *run;
    pthread_t thread;
    Engine engines[MAX_SIDES]; /* by side */
} Worker;

static bool take_game(Run *run, uint64_t *number)
{
    pthread_mutex_lock(&run->lock);
    while (is_finished(run->finished, run->next_game)) {
        run->next_game++;
    }
    *number = run->next_game++;
    bool is_wanted = *number < run->match->games && !ends_test(run->standings);
    pthread_mutex_unlock(&run->lock);
    return is_wanted && !stop_requested();
}

/* Gives each side an engine of its player: one that is running already, where there is one. */
static void seat_engines(Worker *worker, uint64_t number)
{
    const Match *match = worker->run->match;
    Seating seating = seating_of(&match->schedule, number);
    size_t sides = match->schedule.sides;
    Engine *engines = worker->engines;
    bool is_seated[MAX_SIDES] = {false};
    for (size_t side = 0; side < sides; side++) {
        const Player *player = &match->settings.players[seating.players[side]];
        for (size_t other = 0; other < sides && !is_seated[side]; other++) {
            if (!is_seated[other] && engines[other].player == player) {
                Engine found = engines[other];
                engines[other] = engines[side];
                engines[side] = found;
                is_seated[side] = true;
            }
        }
    }
    for (size_t side = 0; side < sides; side++) {
        if (!is_seated[side]) {
            engines_quit(&engines[side], 1);
            engines[side].player = &match->settings.players[seating.players[side]];
        }
        engines[side].knows_game = false;
    }
}

static void warn_of_forfeits(const MatchGame *game)
{
    fourfold_buffer names = {0};
    for (size_t side = 0; side < game->sides.count; side++) {
        if (game->forfeits >> side & 1) {
            append_format(&names, "%s%s", names.length ? " and " : "",
                          game->match->settings.players[game->seating.players[side]].name);
        }
    }
    report_warning("game %" PRIu64 " is forfeited by %s: %.*s", game->number + 1, as_string(&names),
                   (int)game->termination.length, game->termination.data);
    fourfold_buffer_free(&names);
}

static void record_game(Run *run, MatchGame *game, GameEnd end)
{
    GameResult result;
    fourfold_buffer text = {0};
    bool has_text = end == GAME_FINISHED && write_game(game, &result, &text);
    pthread_mutex_lock(&run->lock);
    if (!has_text || game->forfeits) {
        live_table_show(&run->table, "");
    }
    if (!has_text) {
        report_trouble("game %" PRIu64 ": %s", game->number + 1,
                       end == GAME_FINISHED ? "out of memory" : game->trouble);
    } else if (game->forfeits) {
        warn_of_forfeits(game);
    }
    if (!has_text || !game_file_add(run->file, text.data, text.length)) {
        run->failed = true;
        run->table.terminal = NULL;
    } else if (!standings_add(run->standings, &result)) {
        run->failed = true;
        report_trouble("out of memory");
    }
    if (run->failed || ends_test(run->standings)) {
        request_stop();
    }
    pthread_mutex_unlock(&run->lock);
    fourfold_buffer_free(&text);
}

/* A game is played again if the command was suspended during it, and time may have decided it. */
static void play_and_record(Worker *worker, uint64_t number)
{
    const Match *match = worker->run->match;
    for (bool is_spoilt = true; is_spoilt && !stop_requested();) {
        uint64_t suspensions = suspension_count();
        seat_engines(worker, number);
        MatchGame game;
        GameEnd end = play_game(&game, match, number, worker->engines);
        is_spoilt =
            (game.forfeits || match->settings.time_control) && suspension_count() != suspensions;
        if (end != GAME_INTERRUPTED && !is_spoilt) {
            record_game(worker->run, &game, end);
        }
        free_game(&game);
    }
}

static void *work(void *context)
{
    Worker *worker = context;
    Run *run = worker->run;
    for (uint64_t number = 0; take_game(run, &number);) {
        play_and_record(worker, number);
    }
    engines_quit(worker->engines, MAX_SIDES);
    pthread_mutex_lock(&run->lock);
    if (--run->busy_workers == 0) {
        request_stop();
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* Returns how many were started. */
static size_t start_workers(Run *run, Worker *workers, size_t count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 0;
    for (; started < count; started++) {
        Worker *worker = &workers[started];
        worker->run = run;
        for (size_t side = 0; side < MAX_SIDES; side++) {
            worker->engines[side] =
                (Engine){.settings = &run->match->settings,
                         .log = run->match->log,
                         .number = (unsigned)(started * run->match->schedule.sides + side + 1)};
        }
        int failure = pthread_create(&worker->thread, &attributes, work, worker);
        if (failure) {
            report_trouble("cannot start a thread: %s", strerror(failure));
            request_stop();
            break;
        }
    }
    pthread_attr_destroy(&attributes);
    return started;
}

static void show_until_stopped(Run *run)
{
    fourfold_buffer text = {0};
    for (uint64_t shown = UINT64_MAX; !stop_requested();) {
        pthread_mutex_lock(&run->lock);
        if (run->table.terminal && (shown != run->standings->games || !run->table.lines)) {
            shown = run->standings->games;
            text.length = 0;
            append_standings(&text, run->match, run->standings);
            live_table_show(&run->table, as_string(&text));
        }
        pthread_mutex_unlock(&run->lock);
        poll(&(struct pollfd){stop_descriptor(), POLLIN, 0}, 1, REDRAW_MILLISECONDS);
    }
    fourfold_buffer_free(&text);
}

bool run_games(const Match *match, const GameFile *file, Standings *standings,
               const fourfold_buffer *finished, FILE *screen)
{
    size_t count = (size_t)match->settings.concurrency;
    Run run = {.match = match,
               .file = file,
               .finished = finished,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .standings = standings,
               .table = isatty(file->descriptor) ? (LiveTable){0} : live_table_on(screen),
               .busy_workers = count};
    Worker *workers = calloc(count, sizeof *workers);
    if (!workers) {
        report_trouble("out of memory");
        return false;
    }
    size_t started = start_workers(&run, workers, count);
    show_until_stopped(&run);
    for (size_t i = 0; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    live_table_show(&run.table, "");
    free(workers);
    return started == count && !run.failed;
}
