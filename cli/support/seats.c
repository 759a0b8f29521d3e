#include "seats.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

fourfold_state state_of(const fourfold_position *position)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    return state;
}

const char *seat_title(const fourfold_state *state, fourfold_player player)
{
    if (state->board == FOURFOLD_BOARD_14 && state->two_player) {
        return player % 2 == 0 ? fourfold_player_title(FOURFOLD_BOARD_8, player / 2) : NULL;
    }
    return fourfold_player_title(state->board, player);
}

SeatList seat_list(const fourfold_state *state)
{
    fourfold_board board = state->two_player ? FOURFOLD_BOARD_8 : FOURFOLD_BOARD_14;
    SeatList list = {{0}};
    for (fourfold_player player = 0; fourfold_player_name(board, player); player++) {
        const char *separator = fourfold_player_name(board, player + 1) ? ", " : " and ";
        size_t length = strlen(list.text);
        snprintf(list.text + length, sizeof list.text - length, "%s%s", player > 0 ? separator : "",
                 fourfold_player_name(board, player));
    }
    return list;
}

static bool is_word(const char *word, const char *text, size_t length)
{
    return strlen(word) == length && strncasecmp(word, text, length) == 0;
}

fourfold_player seat_named(const fourfold_state *state, const char *name, size_t length)
{
    for (fourfold_player player = 0; player < 4; player++) {
        const char *title = seat_title(state, player);
        if (title != NULL && (is_word(title, name, length) ||
                              is_word(fourfold_player_name(state->board, player), name, length))) {
            return player;
        }
    }
    return FOURFOLD_NOBODY;
}

const char *seat_player_name(const fourfold_tree *tree, const fourfold_state *state,
                             fourfold_player player)
{
    static const fourfold_state four_players = {.board = FOURFOLD_BOARD_14};
    const char *title = seat_title(state, player);
    const char *name = title != NULL ? fourfold_tree_tag(tree, title) : NULL;
    if (name == NULL && title != NULL && state->board == FOURFOLD_BOARD_14) {
        name = fourfold_tree_tag(tree, seat_title(&four_players, player));
    }
    return name != NULL && name[strspn(name, "? ")] != '\0' ? name : NULL;
}
