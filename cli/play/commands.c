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
typedef Outcome Handler(Session *session, const char *argument);

static Outcome note_step(Session *session, fourfold_status status, const fourfold_error *error)
{
    if (status != FOURFOLD_OK) {
        session_refuse(session, "%s", error->message);
        return OUTCOME_SAME;
    }
    session->unsaved = true;
    return OUTCOME_CHANGED;
}

static void suggest(Session *session, const char *typed)
{
    Words words = {0};
    add_moves_and_commands(session, &words);
    words_keep_nearest(&words, typed);
    fourfold_buffer list = {0};
    for (size_t i = 0; i < words.count; i++) {
        append_format(&list, "%s%s", i > 0 ? ", " : "", words.items[i].text);
    }
    if (list.length > 0) {
        session_refuse(session, "%s: %.*s",
                       *words.items[0].coordinates ? "Nearest legal moves" : "Did you mean",
                       (int)list.length, list.data);
    }
    fourfold_buffer_free(&list);
    fourfold_buffer_free(&words.store);
}

static Outcome play_move(Session *session, const char *move)
{
    fourfold_error error;
    Outcome outcome = note_step(session, fourfold_game_play(session->game, move, &error), &error);
    if (outcome == OUTCOME_SAME) {
        suggest(session, move);
    }
    return outcome;
}

/* From the player's view, so that no check mark gives a hidden royal away. */
static void add_moves(const Session *session, Words *words, const char *square)
{
    fourfold_position *view = session_view(session);
    if (view != NULL) {
        words_add_moves(words, view, square);
    }
    fourfold_position_free(view);
}

static Outcome list_moves(Session *session, const char *square)
{
    Words words = {0};
    add_moves(session, &words, square);
    words_print(&words);
    if (words.count == 0) {
        puts(square != NULL ? "No legal move starts there." : "There are no legal moves.");
    }
    fourfold_buffer_free(&words.store);
    return OUTCOME_SAME;
}

/* Goes back past the zombies' replies, or they would only be played again. */
static Outcome undo(Session *session, const char *argument)
{
    (void)argument;
    fourfold_game *earlier = NULL;
    fourfold_error error = {.message = "out of memory"};
    fourfold_status status = fourfold_game_copy(session->game, &earlier);
    for (bool back = false; status == FOURFOLD_OK && !back;) {
        status = fourfold_game_undo(earlier, &error);
        back = session_is_human_turn(session, earlier);
    }
    if (status == FOURFOLD_OK) {
        fourfold_game *later = session->game;
        session->game = earlier;
        earlier = later;
    }
    fourfold_game_free(earlier);
    return note_step(session, status, &error);
}

static Outcome resign(Session *session, const char *colour)
{
    fourfold_state state = session_state(session);
    fourfold_player player = colour ? seat_named(&state, colour, strlen(colour)) : FOURFOLD_NOBODY;
    if (colour != NULL && player == FOURFOLD_NOBODY) {
        session_refuse(session, "%s cannot resign: the seats are %s", colour,
                       seat_list(&state).text);
        return OUTCOME_SAME;
    }
    fourfold_error error;
    return note_step(session, fourfold_game_resign(session->game, player, &error), &error);
}

static Outcome claim(Session *session, const char *move)
{
    fourfold_error error;
    return note_step(session, fourfold_game_claim(session->game, move, &error), &error);
}

static Outcome agree(Session *session, const char *argument)
{
    (void)argument;
    fourfold_error error;
    return note_step(session, fourfold_game_agree(session->game, &error), &error);
}

/* A copy of the path with a leading "~/" spelled out, as no shell has seen it. */
static char *expanded(const char *path)
{
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    char *copy = NULL;
    return asprintf(&copy, "%s%s", home ? home : "", home ? path + 1 : path) >= 0 ? copy : NULL;
}

static Outcome save(Session *session, const char *argument)
{
    char *path = argument != NULL ? expanded(argument) : NULL;
    bool replaces_another = path != NULL && access(path, F_OK) == 0 &&
                            (session->path == NULL || strcmp(path, session->path) != 0);
    if (!replaces_another || !prompt_is_interactive() ||
        prompt_confirm("Replace that file?", false)) {
        session->refused |= save_game(session, path) != EXIT_ACCEPTED;
    }
    free(path);
    return OUTCOME_SAME;
}

static void forget_path(Session *session)
{
    free(session->path);
    session->path = NULL;
}

/* Asks on a terminal only. False if the game was to be saved, and could not be. */
static bool offer_to_save(Session *session, const char *question)
{
    if (session->unsaved && prompt_is_interactive()) {
        if (prompt_confirm(question, true)) {
            return save_game(session, NULL) == EXIT_ACCEPTED;
        }
        session->unsaved = false;
    }
    return true;
}

static Outcome load(Session *session, const char *argument)
{
    char *path = argument != NULL && strcmp(argument, "-") != 0 ? expanded(argument) : NULL;
    if (path == NULL) {
        session_refuse(session, "load needs the name of a file");
        return OUTCOME_SAME;
    }
    fourfold_game *game = NULL;
    bool read = load_game(path, session->encoding, session->options, &game) == EXIT_ACCEPTED;
    free(path);
    if (read) {
        forget_path(session); /* it may be the file that is being loaded */
    }
    if (!read || !offer_to_save(session, "Save the game in play to a new file first?")) {
        fourfold_game_free(game);
        session->refused = true;
        return OUTCOME_SAME;
    }
    forget_path(session);
    session_begin(session, game);
    return OUTCOME_CHANGED;
}

static Outcome show_board(Session *session, const char *argument)
{
    (void)argument;
    session_show(session);
    return OUTCOME_SAME;
}

static Outcome turn_board(Session *session, const char *argument)
{
    fourfold_state state = session_state(session);
    do {
        session->bottom = (session->bottom + 1) % 4;
    } while (seat_title(&state, session->bottom) == NULL);
    return show_board(session, argument);
}

static Outcome show_fen(Session *session, const char *argument)
{
    (void)argument;
    fourfold_position *view = session_view(session);
    size_t length = view != NULL ? fourfold_position_fen(view, 0, NULL, 0) : 0;
    char *fen = view != NULL ? malloc(length + 1) : NULL;
    fourfold_buffer line = {0};
    if (fen != NULL) {
        fourfold_position_fen(view, 0, fen, length + 1);
        fourfold_buffer_append_visible(&line, fen, length, false);
        printf("%.*s\n", (int)line.length, line.data);
    }
    fourfold_buffer_free(&line);
    free(fen);
    fourfold_position_free(view);
    return OUTCOME_SAME;
}

static Outcome quit(Session *session, const char *argument)
{
    (void)argument;
    bool may_leave = session->output != NULL || offer_to_save(session, "Save the game first?");
    return may_leave ? OUTCOME_QUIT : OUTCOME_SAME;
}

static Handler help;

static const struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;
    Handler *handler;
} COMMANDS[] = {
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
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void explain_steps(const Session *session)
{
    fourfold_reserves rules = FOURFOLD_INIT(fourfold_reserves);
    fourfold_position_reserves(session_position(session), &rules);
    if (rules.has_gates) {
        puts("A banked piece enters behind a move, as in j4i6&E@j4.");
    } else if (session_state(session).has_pockets) {
        puts("A piece is dropped as in N@f6.");
    }
    if (rules.has_spells) {
        puts("Before a move you may cast a spell, as in freeze@g8 or jump@g5.");
    }
    if (rules.has_duck) {
        puts("After a move comes the duck's, as in duck@h8.");
    }
}

static Outcome help(Session *session, const char *argument)
{
    (void)argument;
    explain_steps(session);
    printf("Type a move, as %s. Tab completes it. Or:\n",
           session_state(session).board == FOURFOLD_BOARD_8 ? "Nf3 or g1f3" : "Nj1-i3 or j1i3");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        printf("  %-6s %-9s %s\n", COMMANDS[i].name,
               COMMANDS[i].argument ? COMMANDS[i].argument : "", COMMANDS[i].help);
    }
    return OUTCOME_SAME;
}

void add_moves_and_commands(void *session, Words *words)
{
    add_moves(session, words, NULL);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        words_add(words, COMMANDS[i].name);
    }
}

Outcome run_command(Session *session, const char *line)
{
    size_t length = strcspn(line, " \t:");
    const char *rest = line + length + (line[length] != '\0');
    rest += strspn(rest, " \t");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strlen(COMMANDS[i].name) != length ||
            strncasecmp(line, COMMANDS[i].name, length) != 0) {
            continue;
        }
        if (*rest != '\0' && COMMANDS[i].argument == NULL) {
            session_refuse(session, "%s takes nothing after it", COMMANDS[i].name);
            return OUTCOME_SAME;
        }
        return COMMANDS[i].handler(session, *rest != '\0' ? rest : NULL);
    }
    return *line != '\0' ? play_move(session, line) : OUTCOME_SAME;
}
