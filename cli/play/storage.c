#include "storage.h"

#include "support/diagnostics.h"
#include "support/exit_status.h"
#include "support/output.h"
#include "support/seats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_BYTES = 64 << 10 };

/* A seat that has a name keeps it. */
static void name_zombies(const Session *session, fourfold_tree *tree)
{
    fourfold_state state = session_state(session);
    for (fourfold_player player = 0; player < 4; player++) {
        if (session->zombies[player] != NULL && seat_player_name(tree, &state, player) == NULL) {
            fourfold_tree_set_tag(tree, seat_title(&state, player), session->zombies[player], NULL);
        }
    }
}

static int write_game(const Session *session, const char *path)
{
    fourfold_tree *tree = NULL;
    fourfold_buffer text = {0};
    fourfold_status status = fourfold_tree_from_game(session->game, &tree);
    if (status == FOURFOLD_OK) {
        name_zombies(session, tree);
        status = fourfold_tree_write(tree, 0, &text);
    }
    fflush(stdout);
    int outcome =
        status == FOURFOLD_OK ? output_whole(path, NULL, &text) : report_trouble("out of memory");
    fourfold_buffer_free(&text);
    fourfold_tree_free(tree);
    return outcome;
}

static void choose_new_name(const Session *session, char *name, size_t capacity)
{
    const char *extension = session_state(session).board == FOURFOLD_BOARD_8 ? "pgn" : "pgn4";
    unsigned number = 1;
    do {
        snprintf(name, capacity, "game-%u.%s", number++, extension);
    } while (access(name, F_OK) == 0);
}

int save_game(Session *session, const char *path)
{
    char new_name[32];
    path = path != NULL ? path : session->path;
    if (path == NULL) {
        choose_new_name(session, new_name, sizeof new_name);
        path = new_name;
    }
    if (write_game(session, path) != EXIT_ACCEPTED) {
        return EXIT_TROUBLE;
    }
    session->unsaved = false;
    if (strcmp(path, "-") != 0) {
        fourfold_buffer name = {0};
        fourfold_buffer_append_visible(&name, path, strlen(path), false);
        printf("Saved as %.*s\n", (int)name.length, name.data);
        fourfold_buffer_free(&name);
        char *old_path = session->path;
        session->path = strdup(path);
        free(old_path);
    }
    return EXIT_ACCEPTED;
}

int save_on_exit(Session *session)
{
    if (save_game(session, session->output) == EXIT_ACCEPTED) {
        return EXIT_ACCEPTED;
    }
    write_game(session, "-");
    return EXIT_TROUBLE;
}

/* Reads the file's first text, stopping once it is too long to be one game. */
static fourfold_status read_text(const char *path, const char *encoding, fourfold_buffer *text,
                                 fourfold_error *error)
{
    fourfold_input *input = NULL;
    const char *name = NULL;
    fourfold_status status =
        fourfold_input_open(path, &(fourfold_input_options){.encoding = encoding}, &input, error);
    while (status == FOURFOLD_OK) {
        status = fourfold_input_next(input, &name, error);
        if (fourfold_input_left_out(input) == NULL) {
            break;
        }
        report_left_out(name, fourfold_input_left_out(input));
    }
    for (bool more = name != NULL; more && text->length <= FOURFOLD_MAX_GAME_BYTES;) {
        char *room = fourfold_buffer_reserve(text, READ_BYTES);
        *error = (fourfold_error){.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
        ptrdiff_t count = room != NULL ? fourfold_input_read(input, room, READ_BYTES, error) : -1;
        status = count < 0 ? error->code : FOURFOLD_OK;
        more = count > 0;
        text->length += more ? (size_t)count : 0;
    }
    fourfold_input_free(input);
    return status;
}

int load_game(const char *path, const char *encoding, const fourfold_options *options,
              fourfold_game **game)
{
    fourfold_buffer text = {0};
    fourfold_error error;
    fourfold_status status = read_text(path, encoding, &text, &error);
    Origin origin = {.name = path, .text = text.data ? text.data : "", .length = text.length};
    if (status == FOURFOLD_OK) {
        status = fourfold_game_load(origin.text, origin.length, options, game, &error);
    }
    fflush(stdout);
    int outcome = status == FOURFOLD_OK ? EXIT_ACCEPTED : report_error(&origin, &error);
    fourfold_buffer_free(&text);
    return outcome;
}
