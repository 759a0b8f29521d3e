/* Plays the moves and actions on standard input, if any, and prints the state of the game.
 *
 *     echo "f3 e5 g4 Qh4" | referee
 *     echo "h2-h3 b7-c7 resign" | referee 4PC */
#include <fourfold.h>

#include <stdio.h>

static void print_state(const fourfold_position *position)
{
    static char fen[FOURFOLD_MAX_POSITION_BYTES + 1];
    fourfold_position_fen(position, 0, fen, sizeof fen);
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);

    printf("fen: %s\n", fen);
    printf("turn: %s\n", fourfold_player_name(state.board, state.turn));
    printf("status: %s\n", fourfold_ending_name(state.ending));
    printf("legal moves: %zu\n", fourfold_position_legal_moves(position, NULL, 0));
    for (fourfold_player player = 0; fourfold_player_name(state.board, player); player++) {
        const char *name = fourfold_player_name(state.board, player);
        if (!state.two_player) {
            printf("%s: %s, %d points\n", name, fourfold_fate_name(state.players[player]),
                   state.points[player]);
        }
        if (state.winners & 1U << player) {
            printf("winner: %s\n", name);
        }
    }
}

int main(int count, char **arguments)
{
    fourfold_game *game = NULL;
    fourfold_error error;
    fourfold_status status =
        fourfold_game_new(count > 1 ? arguments[1] : "start", NULL, &game, &error);
    char step[256];
    uint64_t seed = 1;
    while (status == FOURFOLD_OK && scanf("%255s", step) == 1) {
        status = fourfold_game_step(game, step, &seed, &error);
    }

    if (status != FOURFOLD_OK) {
        fprintf(stderr, "error: %s [%s]\n", error.message, fourfold_status_name(status));
    }
    if (game) {
        print_state(fourfold_game_position(game));
    }
    fourfold_game_free(game);
    return status != FOURFOLD_OK;
}
