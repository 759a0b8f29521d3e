#include "session.h"

#include "support/diagnostics.h"
#include "support/seats.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const fourfold_position *session_position(const Session *session)
{
    return fourfold_game_position(session->game);
}

fourfold_state session_state(const Session *session)
{
    return state_of(session_position(session));
}

static bool give_seat(Session *session, const fourfold_state *state, const char *choice)
{
    const char *type = strchr(choice, '=') + 1;
    bool all = strncmp(choice, "all=", 4) == 0;
    fourfold_player named = seat_named(state, choice, (size_t)(type - 1 - choice));
    for (fourfold_player player = 0; player < 4; player++) {
        if (player == named || (all && seat_title(state, player) != NULL)) {
            session->zombies[player] = strcmp(type, "human") != 0 ? type : NULL;
        }
    }
    return all || named != FOURFOLD_NOBODY;
}

static bool is_human(const Session *session, const fourfold_state *state, fourfold_player player)
{
    return seat_title(state, player) != NULL && session->zombies[player] == NULL &&
           (state->board == FOURFOLD_BOARD_8 || state->players[player] == FOURFOLD_PLAYER_ACTIVE);
}

bool session_begin(Session *session, fourfold_game *game)
{
    fourfold_game_free(session->game);
    session->game = game;
    session->unsaved = false;
    memset(session->zombies, 0, sizeof session->zombies);
    fourfold_state state = session_state(session);
    bool known = true;
    for (int i = 0; i < session->choices.count; i++) {
        known &= give_seat(session, &state, session->choices.values[i]);
    }
    session->bottom = 0;
    for (fourfold_player player = 3; player >= 0; player--) {
        session->bottom = is_human(session, &state, player) ? player : session->bottom;
    }
    return known;
}

void session_free(Session *session)
{
    fourfold_game_free(session->game);
    free(session->path);
}

static fourfold_player viewer_of(const Session *session)
{
    fourfold_state state = session_state(session);
    for (int ahead = 0; ahead < 4; ahead++) {
        if (is_human(session, &state, (state.turn + ahead) % 4)) {
            return (state.turn + ahead) % 4;
        }
    }
    return session->bottom;
}

fourfold_position *session_view(const Session *session)
{
    fourfold_position *view = NULL;
    fourfold_position_view(session_position(session), viewer_of(session), &view);
    return view;
}

bool session_has_human(const Session *session)
{
    fourfold_state state = session_state(session);
    bool any = false;
    for (fourfold_player player = 0; player < 4; player++) {
        any |= is_human(session, &state, player);
    }
    return any;
}

bool session_is_human_turn(const Session *session, const fourfold_game *game)
{
    fourfold_state state = state_of(fourfold_game_position(game));
    return !fourfold_game_is_over(game) && is_human(session, &state, state.turn);
}

bool session_move_zombie(Session *session, bool announce)
{
    const fourfold_position *position = session_position(session);
    fourfold_state state = session_state(session);
    fourfold_move move = FOURFOLD_NO_MOVE;
    fourfold_error error;
    char notation[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_status status = fourfold_position_choose_move(position, session->zombies[state.turn],
                                                           &session->seed, &move, &error);
    if (status == FOURFOLD_OK) {
        fourfold_position_notation(position, move, notation, sizeof notation);
        status = fourfold_game_play_move(session->game, move, &error);
    }
    if (status != FOURFOLD_OK) {
        session_refuse(session, "%s", error.message);
        return false;
    }
    session->unsaved = true;
    if (announce && session_state(session).has_fog) {
        printf("%s moves\n", seat_title(&state, state.turn));
    } else if (announce) {
        printf("%s plays %s\n", seat_title(&state, state.turn), notation);
    }
    return true;
}

const char *session_player_name(const Session *session, fourfold_player player)
{
    fourfold_state state = session_state(session);
    const fourfold_tree *source = fourfold_game_source(session->game);
    if (session->zombies[player] != NULL || source == NULL) {
        return session->zombies[player];
    }
    return seat_player_name(source, &state, player);
}

void session_show(const Session *session)
{
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.seat = session->bottom;
    drawing.last_move = fourfold_game_last_move(session->game);
    drawing.colour = wants_colour(STDOUT_FILENO);
    drawing.unicode = wants_unicode();
    for (fourfold_player player = 0; player < 4; player++) {
        drawing.names[player] = session_player_name(session, player);
    }
    fourfold_buffer text = {0};
    fourfold_position *view = session_view(session);
    if (fourfold_draw_text(view, &drawing, &text) == FOURFOLD_OK) {
        printf("\n%.*s", (int)text.length, text.data);
    }
    fourfold_position_free(view);
    fourfold_buffer_free(&text);
}

void session_refuse(Session *session, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fourfold_buffer line = {0};
    fourfold_buffer_append_visible(&line, message, strlen(message), false);
    fourfold_buffer_append(&line, "\n", 1);
    fflush(stdout);
    report_text(line.data, line.length);
    fourfold_buffer_free(&line);
    session->refused = true;
}
