#include "engine.h"

#include "signals.h"
#include "support/text.h"
#include "uci_write.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SECOND = 1000000,
    TIME_TO_QUIT = SECOND / 2,
    /* An engine that talks and never moves has hung after so many timeouts. */
    TALKING_TIMEOUTS = 20,
    MAX_GREETING_BYTES = 1 << 20
};

/* What is awaited, and for how long. */
typedef struct Wait {
    const char *word;
    int64_t deadline;
    bool is_on_clock;
    int64_t silence; /* that is borne; 0 for any */
    fourfold_buffer *greeting;
    Score *score;
    fourfold_player mover;
    const char *rest; /* what followed the word */
} Wait;

static void log_line(const Engine *engine, char direction, const char *line, size_t length)
{
    fourfold_buffer text = {0};
    append_format(&text, "%u %s %c ", engine->number,
                  engine->player->name[0] ? engine->player->name : "engine", direction);
    fourfold_buffer_append_visible(&text, line, length, false);
    append_format(&text, "\n");
    while (write(engine->log, text.data, text.length) < 0 && errno == EINTR) {
    }
    fourfold_buffer_free(&text);
}

static void send_command(Engine *engine)
{
    const char *rest = as_string(&engine->command);
    process_send(&engine->process, rest, strlen(rest));
    int length = 0;
    for (const char *line = NULL;
         engine->log >= 0 && (line = next_word(&rest, "\n", &length)) != NULL;) {
        log_line(engine, '<', line, (size_t)length);
    }
    engine->command.length = 0;
}

void engine_kill(Engine *engine)
{
    process_end(&engine->process, 0);
}

static Reply fail(Engine *engine, Reply reply, const char *words)
{
    snprintf(engine->failure, sizeof engine->failure, "%s", words);
    engine_kill(engine);
    return reply;
}

static Reply fail_by_ending(Engine *engine)
{
    int status = process_end(&engine->process, now_in_microseconds() + TIME_TO_QUIT);
    snprintf(engine->failure, sizeof engine->failure, "crashed with %s %d",
             WIFEXITED(status) ? "exit status" : "signal",
             WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
    /* The signal that stops us may have been sent to the engine too. */
    return stop_requested() ? INTERRUPTED : CRASHED;
}

static Reply fail_by_waiting(Engine *engine, const Wait *wait, int64_t waited)
{
    if (wait->is_on_clock) {
        return fail(engine, TOO_LATE, "ran out of time");
    }
    char words[sizeof engine->failure];
    snprintf(words, sizeof words, "hung, with no %s after %" PRId64 " s", wait->word,
             waited / SECOND);
    return fail(engine, HUNG, words);
}

/* Returns whether it is the line awaited. */
static bool take_line(const Engine *engine, Wait *wait, const char *line)
{
    const char *info = wait->score ? after_word(line, "info") : NULL;
    if (info) {
        read_info(info, engine->player->dialect, wait->mover, wait->score);
    } else if (wait->greeting && wait->greeting->length < MAX_GREETING_BYTES) {
        append_format(wait->greeting, "%s\n", line);
    }
    wait->rest = after_word(line, wait->word);
    return wait->rest != NULL;
}

/* Sends the command that has been built, and reads up to the answer. */
static Reply ask(Engine *engine, Wait *wait)
{
    send_command(engine);
    int64_t began = now_in_microseconds();
    for (int64_t now = began; !engine->command.failed;) {
        bool is_borne = !wait->silence || now + wait->silence > wait->deadline;
        char *line = NULL;
        Heard heard =
            process_read(&engine->process, is_borne ? wait->deadline : now + wait->silence, &line);
        now = now_in_microseconds();
        if (line && engine->log >= 0) {
            log_line(engine, heard == HEARD_LINE ? '>' : '!', line, strlen(line));
        }
        if (heard == HEARD_LINE && line && take_line(engine, wait, line)) {
            return REPLIED;
        }
        if (heard == HEARD_ERROR_LINE && line && *line) {
            snprintf(engine->last_error, sizeof engine->last_error, "%s", line);
        }
        if (heard == HEARD_END) {
            return fail_by_ending(engine);
        }
        if (heard == HEARD_FLOOD) {
            return fail(engine, FLOODED, "flooded its output");
        }
        if (heard == HEARD_STOP) {
            return INTERRUPTED;
        }
        if (heard == HEARD_NOTHING || now > wait->deadline + SECOND) {
            return fail_by_waiting(engine, wait, now - began);
        }
        engine->command.failed |= heard == HEARD_NO_MEMORY;
    }
    return fail(engine, CANNOT_RUN, strerror(ENOMEM));
}

static Wait wait_for(const Engine *engine, const char *word)
{
    return (Wait){.word = word,
                  .deadline = now_in_microseconds() + (int64_t)engine->settings->timeout * SECOND};
}

static Reply synchronise(Engine *engine)
{
    append_format(&engine->command, "isready\n");
    Wait wait = wait_for(engine, "readyok");
    return ask(engine, &wait);
}

Reply engine_start(Engine *engine, fourfold_buffer *greeting)
{
    engine->knows_game = false;
    engine->last_error[0] = '\0';
    int failure = process_start(&engine->process, engine->player->words);
    if (failure) {
        return fail(engine, CANNOT_RUN, strerror(failure));
    }
    append_format(&engine->command, "uci\n");
    Wait wait = wait_for(engine, "uciok");
    wait.greeting = greeting;
    return ask(engine, &wait);
}

Reply engine_configure(Engine *engine)
{
    /* The user's options come first, as one of them may be what defines the variant. */
    append_setoptions(&engine->command, &engine->settings->options);
    append_setoptions(&engine->command, &engine->player->options);
    append_setoptions(&engine->command, &engine->player->variant_setup);
    return synchronise(engine);
}

static Reply announce_game(Engine *engine, const History *history)
{
    const char *rules = fourfold_position_rules(fourfold_game_position(history->game));
    if (rules && engine->player->takes_rules) {
        append_format(&engine->command, "setoption name Rules value %s\n", rules);
    }
    append_format(&engine->command, "ucinewgame\n");
    Reply reply = synchronise(engine);
    engine->knows_game = reply == REPLIED;
    return reply;
}

/* What befell an engine after its last game does not cost it this one. */
static Reply begin_game(Engine *engine, const History *history)
{
    Reply reply = engine->process.id ? announce_game(engine, history) : CRASHED;
    if (!engine->process.id) {
        reply = engine_start(engine, NULL);
        reply = reply ? reply : engine_configure(engine);
        reply = reply ? reply : announce_game(engine, history);
    }
    return reply;
}

Reply engine_think(Engine *engine, const History *history, int64_t allowance, Answer *answer)
{
    *answer = (Answer){0};
    Reply reply = engine->process.id && engine->knows_game ? REPLIED : begin_game(engine, history);
    if (reply == REPLIED) {
        /* Reading the position is off the clock, and anything left over from before is dropped. */
        append_position_command(&engine->command, engine->player->dialect, history);
        reply = synchronise(engine);
    }
    if (reply != REPLIED) {
        return reply;
    }
    append_go_command(&engine->command, engine->player, history);
    int64_t silence = allowance < 0 ? (int64_t)engine->settings->timeout * SECOND : 0;
    int64_t began = now_in_microseconds();
    Wait wait = {.word = "bestmove",
                 .deadline = began + (silence ? TALKING_TIMEOUTS * silence : 1000 * allowance),
                 .is_on_clock = !silence,
                 .silence = silence,
                 .score = &answer->score,
                 .mover = fourfold_position_turn(fourfold_game_position(history->game))};
    reply = ask(engine, &wait);
    answer->milliseconds = (now_in_microseconds() - began + 500) / 1000;
    if (reply == REPLIED) {
        snprintf(answer->move, sizeof answer->move, "%.*s", (int)strcspn(wait.rest, " \t"),
                 wait.rest);
    }
    return reply;
}

void engines_quit(Engine *engines, size_t count)
{
    for (Engine *engine = engines; engine < engines + count; engine++) {
        if (engine->process.id) {
            append_format(&engine->command, "quit\n");
            send_command(engine);
            process_close_input(&engine->process);
        }
    }
    int64_t deadline = now_in_microseconds() + TIME_TO_QUIT;
    for (Engine *engine = engines; engine < engines + count; engine++) {
        process_end(&engine->process, deadline);
        fourfold_buffer_free(&engine->command);
    }
}
