/* fourfold play: a game in the terminal, between people and zombies. */
#include "commands.h"
#include "commands/commands.h"
#include "prompt.h"
#include "storage.h"
#include "support/arguments.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "support/input_paths.h"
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
static bool move_zombies(Table *table, bool announce)
{
    while (!fourfold_game_is_over(table->game) && !table_awaits_person(table, table->game)) {
        if (caught_signal() != 0 || !table_move_zombie(table, announce)) {
            return false;
        }
    }
    return true;
}

static void converse(Table *table)
{
    for (Outcome outcome = OUTCOME_CHANGED; outcome != OUTCOME_QUIT;) {
        if (outcome == OUTCOME_CHANGED) {
            move_zombies(table, true);
            table_show(table);
        }
        fourfold_state state = table_state(table);
        char label[16];
        snprintf(label, sizeof label, "%s> ",
                 state.ending == FOURFOLD_CONTINUE ? seat_title(&state, state.turn) : "Game over");
        const char *line = prompt_read(label);
        outcome = line != NULL ? carry_out(table, line) : OUTCOME_QUIT;
    }
}

static int play_with_people(Table *table)
{
    prompt_open(add_vocabulary, table);
    bool interactive = prompt_is_interactive();
    if (interactive) {
        puts("Type a move, or \"help\". Tab completes.");
    }
    converse(table);
    prompt_close();
    if ((table->unsaved || table->output != NULL) && rescue_game(table) != EXIT_ACCEPTED) {
        return EXIT_TROUBLE;
    }
    /* A person has seen the refusal and dealt with it; a script has not. */
    return table->refused && !interactive ? EXIT_REJECTED : EXIT_ACCEPTED;
}

static int play_unattended(Table *table)
{
    bool finished = move_zombies(table, false);
    int status = table->output != NULL ? rescue_game(table) : save_game(table, "-");
    return status == EXIT_ACCEPTED && !finished ? EXIT_REJECTED : status;
}

static int set_table(Table *table, const Arguments *arguments, const char *saved)
{
    const char *position = arguments->operand_count > 0 ? arguments->operands[0] : "start";
    fourfold_game *game = NULL;
    fourfold_error error;
    if (saved != NULL) {
        int status = load_game(saved, arguments->encoding, table->options, &game);
        if (status != EXIT_ACCEPTED) {
            return status;
        }
    } else if (fourfold_game_new(position, table->options, &game, &error) != FOURFOLD_OK) {
        return report_bad_position("position", position, &error);
    }
    if (!table_begin(table, game)) {
        fourfold_state state = table_state(table);
        return usage_error("--seat: the seats here are %s", seat_list(&state));
    }
    if (arguments->output != NULL) {
        /* Better to learn now than after the game that it cannot be written. */
        char *input = (char *)saved;
        if (!output_possible(arguments->output,
                             &(fourfold_paths){.names = &input, .count = saved != NULL})) {
            return EXIT_TROUBLE;
        }
        table->output = arguments->output;
        table->path = strdup(arguments->output);
    }
    return EXIT_ACCEPTED;
}

int command_play(int argc, char **argv)
{
    Table table = {.seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid()};
    const char *saved = NULL;
    const Option options[] = {
        {"seat", "COLOUR=TYPE", "give a seat, or \"all\", to a zombie type or to \"human\"",
         .take = take_seat, .context = &table.choices},
        {"seed", "N", "make the zombies' choices repeatable", .number = &table.seed},
        {"load", "FILE", "go on from a saved game", .text = &saved},
        {0}};
    const Syntax syntax = {
        .operands = "[POSITION]",
        .about =
            "Plays a game in the terminal; \"help\" there lists what you can type. On leaving,\n"
            "the game is written to -o FILE; or, if it has unsaved moves, to a new file.\n"
            "With no human seat the game is played out and written. The zombie types are\n"
            "rando, muncher, checker, pusher, comfuter, patzer, ranter, muncher_comfuter,\n"
            "checker_comfuter and pusher_comfuter.\n" POSITION_HELP,
        .example = "fourfold play 4PC --seat all=muncher --seat red=human",
        .writes = GAME_SUFFIXES,
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES};
    Arguments arguments;
    if (!parse_arguments(&syntax, argc, argv, &arguments)) {
        return arguments.exit_status;
    }
    if (arguments.operand_count > (saved == NULL)) {
        return usage_error(saved != NULL ? "give a POSITION or --load, not both"
                                         : "give one POSITION, in quotes if it has spaces");
    }
    table.options = &arguments.options;
    table.encoding = arguments.encoding;
    int status = set_table(&table, &arguments, saved);
    if (status == EXIT_ACCEPTED) {
        catch_signals();
        status = table_has_person(&table) ? play_with_people(&table) : play_unattended(&table);
    }
    table_free(&table);
    return caught_signal() != 0 ? EXIT_SIGNALLED + caught_signal() : status;
}
