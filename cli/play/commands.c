#include "commands.h"

#include "prompt.h"
#include "storage.h"
#include "support/diagnostics.h"
#include "support/exit_status.h"
#include "support/seats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* `argument` is the rest of the line, or NULL. */
typedef Outcome Handler(Table *table, const char *argument);

static Outcome note_step(Table *table, fourfold_status status, const fourfold_error *error)
{
    if (status != FOURFOLD_OK) {
        table_refuse(table, "%s", error->message);
        return OUTCOME_SAME;
    }
    table->unsaved = true;
    return OUTCOME_CHANGED;
}

static void suggest(Table *table, const char *typed)
{
    Words words = {0};
    add_vocabulary(table, &words);
    words_keep_nearest(&words, typed);
    fourfold_buffer list = {0};
    for (size_t i = 0; i < words.count; i++) {
        append_format(&list, "%s%s", i > 0 ? ", " : "", words.items[i].text);
    }
    if (list.length > 0) {
        table_refuse(table, "%s: %.*s",
                     *words.items[0].coordinates ? "Nearest legal moves" : "Did you mean",
                     (int)list.length, list.data);
    }
    fourfold_buffer_free(&list);
    fourfold_buffer_free(&words.store);
}

static Outcome play_move(Table *table, const char *move)
{
    fourfold_error error;
    Outcome outcome = note_step(table, fourfold_game_play(table->game, move, &error), &error);
    if (outcome == OUTCOME_SAME) {
        suggest(table, move);
    }
    return outcome;
}

static Outcome list_moves(Table *table, const char *square)
{
    Words words = {0};
    words_add_moves(&words, table_position(table), square);
    words_print(&words);
    if (words.count == 0) {
        puts(square != NULL ? "No legal move starts there." : "There are no legal moves.");
    }
    fourfold_buffer_free(&words.store);
    return OUTCOME_SAME;
}

/* Goes back past the zombies' replies, or they would only be played again. */
static Outcome undo(Table *table, const char *argument)
{
    (void)argument;
    fourfold_game *earlier = NULL;
    fourfold_error error = {.message = "out of memory"};
    fourfold_status status = fourfold_game_copy(table->game, &earlier);
    for (bool back = false; status == FOURFOLD_OK && !back;) {
        status = fourfold_game_undo(earlier, &error);
        back = table_awaits_person(table, earlier);
    }
    if (status == FOURFOLD_OK) {
        fourfold_game *later = table->game;
        table->game = earlier;
        earlier = later;
    }
    fourfold_game_free(earlier);
    return note_step(table, status, &error);
}

static Outcome resign(Table *table, const char *colour)
{
    fourfold_state state = table_state(table);
    fourfold_player player = colour ? seat_named(&state, colour, strlen(colour)) : FOURFOLD_NOBODY;
    if (colour != NULL && player == FOURFOLD_NOBODY) {
        table_refuse(table, "%s cannot resign: the seats are %s", colour, seat_list(&state));
        return OUTCOME_SAME;
    }
    fourfold_error error;
    return note_step(table, fourfold_game_resign(table->game, player, &error), &error);
}

static Outcome claim(Table *table, const char *move)
{
    fourfold_error error;
    return note_step(table, fourfold_game_claim(table->game, move, &error), &error);
}

static Outcome agree(Table *table, const char *argument)
{
    (void)argument;
    fourfold_error error;
    return note_step(table, fourfold_game_agree(table->game, &error), &error);
}

/* A copy of the path with a leading "~/" spelled out, as no shell has seen it. */
static char *expanded(const char *path)
{
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    char *copy = NULL;
    return asprintf(&copy, "%s%s", home ? home : "", home ? path + 1 : path) >= 0 ? copy : NULL;
}

static Outcome save(Table *table, const char *argument)
{
    char *path = argument != NULL ? expanded(argument) : NULL;
    bool foreign = path != NULL && access(path, F_OK) == 0 &&
                   (table->path == NULL || strcmp(path, table->path) != 0);
    if (!foreign || !prompt_is_interactive() || prompt_confirm("Replace that file?", false)) {
        table->refused |= save_game(table, path) != EXIT_ACCEPTED;
    }
    free(path);
    return OUTCOME_SAME;
}

static void forget_path(Table *table)
{
    free(table->path);
    table->path = NULL;
}

/* Asks on a terminal only. False if the game was to be saved, and could not be. */
static bool offer_to_save(Table *table, const char *question)
{
    if (table->unsaved && prompt_is_interactive()) {
        if (prompt_confirm(question, true)) {
            return save_game(table, NULL) == EXIT_ACCEPTED;
        }
        table->unsaved = false;
    }
    return true;
}

static Outcome load(Table *table, const char *argument)
{
    char *path = argument != NULL && strcmp(argument, "-") != 0 ? expanded(argument) : NULL;
    if (path == NULL) {
        table_refuse(table, "load needs the name of a file");
        return OUTCOME_SAME;
    }
    fourfold_game *game = NULL;
    bool read = load_game(path, table->encoding, table->options, &game) == EXIT_ACCEPTED;
    free(path);
    if (read) {
        forget_path(table); /* it may be the file that is being loaded */
    }
    if (!read || !offer_to_save(table, "Save the game in play to a new file first?")) {
        fourfold_game_free(game);
        table->refused = true;
        return OUTCOME_SAME;
    }
    forget_path(table);
    table_begin(table, game);
    return OUTCOME_CHANGED;
}

static Outcome show_board(Table *table, const char *argument)
{
    (void)argument;
    table_show(table);
    return OUTCOME_SAME;
}

static Outcome turn_board(Table *table, const char *argument)
{
    fourfold_state state = table_state(table);
    do {
        table->bottom = (table->bottom + 1) % 4;
    } while (seat_title(&state, table->bottom) == NULL);
    return show_board(table, argument);
}

static Outcome show_fen(Table *table, const char *argument)
{
    (void)argument;
    size_t length = fourfold_position_fen(table_position(table), 0, NULL, 0);
    char *fen = malloc(length + 1);
    fourfold_buffer line = {0};
    if (fen != NULL) {
        fourfold_position_fen(table_position(table), 0, fen, length + 1);
        fourfold_buffer_append_visible(&line, fen, length, false);
        printf("%.*s\n", (int)line.length, line.data);
    }
    fourfold_buffer_free(&line);
    free(fen);
    return OUTCOME_SAME;
}

static Outcome quit(Table *table, const char *argument)
{
    (void)argument;
    bool may_leave = table->output != NULL || offer_to_save(table, "Save the game first?");
    return may_leave ? OUTCOME_QUIT : OUTCOME_SAME;
}

static Handler help;

static const struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;
    Handler *handler;
} ORDERS[] = {
    {"moves", "[SQUARE]", "list the legal moves", list_moves},
    {"undo", NULL, "take back your last move, and the zombies' replies", undo},
    {"resign", "[COLOUR]", "resign for the player to move, or for another", resign},
    {"claim", "[MOVE]", "claim a draw, as the board stands or by that move", claim},
    {"agree", NULL, "agree a draw", agree},
    {"save", "[FILE]", "write the game as PGN or PGN4", save},
    {"load", "FILE", "go on from a saved game", load},
    {"board", NULL, "show the board again", show_board},
    {"turn", NULL, "see the board from the next seat", turn_board},
    {"fen", NULL, "show the position as FEN or FEN4", show_fen},
    {"help", NULL, "show this list", help},
    {"quit", NULL, "leave", quit},
};
enum { ORDER_COUNT = sizeof ORDERS / sizeof *ORDERS };

static Outcome help(Table *table, const char *argument)
{
    (void)argument;
    printf("Type a move, as %s. Tab completes it. Or:\n",
           table_state(table).board == FOURFOLD_BOARD_8 ? "Nf3 or g1f3" : "Nj1-i3 or j1i3");
    for (size_t i = 0; i < ORDER_COUNT; i++) {
        printf("  %-6s %-9s %s\n", ORDERS[i].name, ORDERS[i].argument ? ORDERS[i].argument : "",
               ORDERS[i].help);
    }
    return OUTCOME_SAME;
}

void add_vocabulary(void *table, Words *words)
{
    words_add_moves(words, table_position(table), NULL);
    for (size_t i = 0; i < ORDER_COUNT; i++) {
        words_add(words, ORDERS[i].name);
    }
}

Outcome carry_out(Table *table, const char *line)
{
    size_t length = strcspn(line, " \t:");
    const char *rest = line + length + (line[length] != '\0');
    rest += strspn(rest, " \t");
    for (size_t i = 0; i < ORDER_COUNT; i++) {
        if (strlen(ORDERS[i].name) != length || strncasecmp(line, ORDERS[i].name, length) != 0) {
            continue;
        }
        if (*rest != '\0' && ORDERS[i].argument == NULL) {
            table_refuse(table, "%s takes nothing after it", ORDERS[i].name);
            return OUTCOME_SAME;
        }
        return ORDERS[i].handler(table, *rest != '\0' ? rest : NULL);
    }
    return *line != '\0' ? play_move(table, line) : OUTCOME_SAME;
}
