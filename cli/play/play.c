/* fourfold play: a game in the terminal, between people and zombies. */
#include "commands.h"
#include "commands/commands.h"
#include "prompt.h"
#include "storage.h"
#include "support/arguments.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "support/output.h"
#include "support/seats.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_SIGNALLED = 128 };

/* The library knows the types; it is asked for a move in order to check one. */
static bool is_zombie_type(const char *type, fourfold_error *error)
{
    fourfold_position *start = NULL;
    fourfold_move move;
    bool known =
        fourfold_position_new("start", NULL, &start, error) == FOURFOLD_OK &&
        fourfold_position_choose_move(start, type, &(uint64_t){0}, &move, error) == FOURFOLD_OK;
    fourfold_position_free(start);
    return known;
}

static bool take_seat(void *context, const char *name, const char *value)
{
    SeatChoices *choices = context;
    const char *equals = strchr(value, '=');
    fourfold_error error;
    if (equals == NULL || equals[1] == '\0') {
        usage_error("--%s %s: write it as COLOUR=TYPE, such as blue=muncher", name, value);
    } else if (strcmp(equals + 1, "human") != 0 && !is_zombie_type(equals + 1, &error)) {
        usage_error("--%s %s: %s", name, value, error.message);
    } else if (choices->count == MAX_SEAT_CHOICES) {
        usage_error("--%s is given too often", name);
    } else {
        choices->values[choices->count++] = value;
        return true;
    }
    return false;
}

/* False if they could not go on, or were interrupted. */
static bool move_zombies(Session *session, bool announce)
{
    while (!fourfold_game_is_over(session->game) &&
           !session_is_human_turn(session, session->game)) {
        if (caught_signal() != 0 || !session_move_zombie(session, announce)) {
            return false;
        }
    }
    return true;
}

static void read_commands(Session *session)
{
    for (Outcome outcome = OUTCOME_CHANGED; outcome != OUTCOME_QUIT;) {
        if (outcome == OUTCOME_CHANGED) {
            move_zombies(session, true);
            session_show(session);
        }
        fourfold_state state = session_state(session);
        char label[16];
        snprintf(label, sizeof label, "%s> ",
                 state.ending == FOURFOLD_CONTINUE ? seat_title(&state, state.turn) : "Game over");
        const char *line = prompt_read(label);
        outcome = line != NULL ? run_command(session, line) : OUTCOME_QUIT;
    }
}

static int play_with_humans(Session *session)
{
    prompt_open(add_moves_and_commands, session);
    bool interactive = prompt_is_interactive();
    if (interactive) {
        puts("Type a move, or \"help\". Tab completes.");
    }
    read_commands(session);
    prompt_close();
    if ((session->unsaved || session->output != NULL) && save_on_exit(session) != EXIT_ACCEPTED) {
        return EXIT_TROUBLE;
    }
    /* A person has seen the refusal and dealt with it; a script has not. */
    return session->refused && !interactive ? EXIT_REJECTED : EXIT_ACCEPTED;
}

static int play_zombies_only(Session *session)
{
    bool finished = move_zombies(session, false);
    int status = session->output != NULL ? save_on_exit(session) : save_game(session, "-");
    return status == EXIT_ACCEPTED && !finished ? EXIT_REJECTED : status;
}

static int start_session(Session *session, const Arguments *arguments, const char *saved)
{
    const char *position = arguments->positional_count > 0 ? arguments->positional[0] : "start";
    fourfold_game *game = NULL;
    fourfold_error error;
    if (saved != NULL) {
        int status = load_game(saved, arguments->encoding, session->options, &game);
        if (status != EXIT_ACCEPTED) {
            return status;
        }
    } else if (fourfold_game_new(position, session->options, &game, &error) != FOURFOLD_OK) {
        return report_bad_position("position", position, &error);
    }
    if (!session_begin(session, game)) {
        fourfold_state state = session_state(session);
        return usage_error("--seat: the seats here are %s", seat_list(&state).text);
    }
    if (arguments->output != NULL) {
        /* Better to learn now than after the game that it cannot be written. */
        char *input = (char *)saved;
        if (!output_possible(arguments->output,
                             &(fourfold_paths){.names = &input, .count = saved != NULL})) {
            return EXIT_TROUBLE;
        }
        session->output = arguments->output;
        session->path = strdup(arguments->output);
    }
    return EXIT_ACCEPTED;
}

int command_play(int argc, char **argv)
{
    Session session = {.seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid()};
    const char *saved = NULL;
    const Option options[] = {
        {"seat", "COLOUR=TYPE", "give a seat, or \"all\", to a zombie type or to \"human\"",
         .take = take_seat, .context = &session.choices},
        {"seed", "N", "make the zombies' choices repeatable", .number = &session.seed},
        {"load", "FILE", "go on from a saved game", .text = &saved},
        {0}};
    const Syntax syntax = {
        .synopsis = "[POSITION]",
        .about =
            "Plays a game in the terminal; \"help\" there lists what you can type. On leaving,\n"
            "the game is written to -o FILE; or, if it has unsaved moves, to a new file.\n"
            "With no human seat the game is played out and written.\n",
        .example = "fourfold play 4PC --seat all=muncher --seat red=human",
        .writes = GAME_SUFFIXES,
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES};
    Arguments arguments;
    if (!parse_arguments(&syntax, argc, argv, &arguments)) {
        return arguments.exit_status;
    }
    if (arguments.positional_count > (saved == NULL)) {
        return usage_error(saved != NULL ? "give a POSITION or --load, not both"
                                         : "give one POSITION, in quotes if it has spaces");
    }
    session.options = &arguments.options;
    session.encoding = arguments.encoding;
    int status = start_session(&session, &arguments, saved);
    if (status == EXIT_ACCEPTED) {
        catch_signals();
        status =
            session_has_human(&session) ? play_with_humans(&session) : play_zombies_only(&session);
    }
    session_free(&session);
    return caught_signal() != 0 ? EXIT_SIGNALLED + caught_signal() : status;
}
