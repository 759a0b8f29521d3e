#include "seats.h"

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
    static const char *const small[] = {"White", "Black", NULL, NULL};
    static const char *const two[] = {"White", NULL, "Black", NULL};
    static const char *const four[] = {"Red", "Blue", "Yellow", "Green"};
    if (state->board == FOURFOLD_BOARD_8) {
        return small[player];
    }
    return state->two_player ? two[player] : four[player];
}

const char *seat_list(const fourfold_state *state)
{
    return state->two_player ? "white and black" : "red, blue, yellow and green";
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

const char *seat_holder(const fourfold_tree *tree, const fourfold_state *state,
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
