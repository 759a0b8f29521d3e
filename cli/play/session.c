#include "session.h"

#include "support/diagnostics.h"
#include "support/seats.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const fourfold_position *table_position(const Table *table)
{
    return fourfold_game_position(table->game);
}

fourfold_state table_state(const Table *table)
{
    return state_of(table_position(table));
}

static bool give_seat(Table *table, const fourfold_state *state, const char *choice)
{
    const char *type = strchr(choice, '=') + 1;
    bool all = strncmp(choice, "all=", 4) == 0;
    fourfold_player named = seat_named(state, choice, (size_t)(type - 1 - choice));
    for (fourfold_player player = 0; player < 4; player++) {
        if (player == named || (all && seat_title(state, player) != NULL)) {
            table->zombies[player] = strcmp(type, "human") != 0 ? type : NULL;
        }
    }
    return all || named != FOURFOLD_NOBODY;
}

static bool is_person(const Table *table, const fourfold_state *state, fourfold_player player)
{
    return seat_title(state, player) != NULL && table->zombies[player] == NULL &&
           (state->board == FOURFOLD_BOARD_8 || state->players[player] == FOURFOLD_PLAYER_ACTIVE);
}

bool table_begin(Table *table, fourfold_game *game)
{
    fourfold_game_free(table->game);
    table->game = game;
    table->unsaved = false;
    memset(table->zombies, 0, sizeof table->zombies);
    fourfold_state state = table_state(table);
    bool known = true;
    for (int i = 0; i < table->choices.count; i++) {
        known &= give_seat(table, &state, table->choices.values[i]);
    }
    table->bottom = 0;
    for (fourfold_player player = 3; player >= 0; player--) {
        table->bottom = is_person(table, &state, player) ? player : table->bottom;
    }
    return known;
}

void table_free(Table *table)
{
    fourfold_game_free(table->game);
    free(table->path);
}

bool table_has_person(const Table *table)
{
    fourfold_state state = table_state(table);
    bool any = false;
    for (fourfold_player player = 0; player < 4; player++) {
        any |= is_person(table, &state, player);
    }
    return any;
}

bool table_awaits_person(const Table *table, const fourfold_game *game)
{
    fourfold_state state = state_of(fourfold_game_position(game));
    return !fourfold_game_is_over(game) && is_person(table, &state, state.turn);
}

bool table_move_zombie(Table *table, bool announce)
{
    const fourfold_position *position = table_position(table);
    fourfold_state state = table_state(table);
    fourfold_move move = FOURFOLD_NO_MOVE;
    fourfold_error error;
    char notation[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_status status = fourfold_position_choose_move(position, table->zombies[state.turn],
                                                           &table->seed, &move, &error);
    if (status == FOURFOLD_OK) {
        fourfold_position_notation(position, move, notation, sizeof notation);
        status = fourfold_game_play_move(table->game, move, &error);
    }
    if (status != FOURFOLD_OK) {
        table_refuse(table, "%s", error.message);
        return false;
    }
    table->unsaved = true;
    if (announce) {
        printf("%s plays %s\n", seat_title(&state, state.turn), notation);
    }
    return true;
}

const char *table_name(const Table *table, fourfold_player player)
{
    fourfold_state state = table_state(table);
    const fourfold_tree *source = fourfold_game_source(table->game);
    if (table->zombies[player] != NULL || source == NULL) {
        return table->zombies[player];
    }
    return seat_holder(source, &state, player);
}

void table_show(const Table *table)
{
    fourfold_drawing drawing = FOURFOLD_INIT(fourfold_drawing);
    drawing.seat = table->bottom;
    drawing.last_move = fourfold_game_last_move(table->game);
    drawing.colour = wants_colour(STDOUT_FILENO);
    drawing.unicode = wants_unicode();
    for (fourfold_player player = 0; player < 4; player++) {
        drawing.names[player] = table_name(table, player);
    }
    fourfold_buffer text = {0};
    if (fourfold_draw_text(table_position(table), &drawing, &text) == FOURFOLD_OK) {
        printf("\n%.*s", (int)text.length, text.data);
    }
    fourfold_buffer_free(&text);
}

void table_refuse(Table *table, const char *format, ...)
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
    table->refused = true;
}
