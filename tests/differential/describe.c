/* Reads games, each a line `VARIANT;FEN;MOVE MOVE ...`, and prints a line for every position. */
#include "support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *ending_after(fourfold_game *game, const char *action)
{
    if (fourfold_game_step(game, action, NULL, NULL) != FOURFOLD_OK) {
        return "refused";
    }
    fourfold_ending ending = game_state(game).ending;
    play(game, "undo");
    return fourfold_ending_name(ending);
}

/* Its notation, the piece that moves, the one that is taken, and whether it checks. */
static void describe_move(const fourfold_position *position, const char *coordinates)
{
    fourfold_move move = move_named(position, coordinates);
    uint32_t taken = fourfold_position_captured_piece(position, move).letter;
    printf(" %s=%s,%c%c%d", coordinates, notation_of(position, move),
           (int)fourfold_position_moved_piece(position, move), taken ? (int)taken : '-',
           fourfold_position_gives_check(position, move));
}

static void describe(fourfold_game *game)
{
    const char *white_flags = ending_after(game, "flag:white");
    const char *black_flags = ending_after(game, "flag:black");
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_state state = game_state(game);
    printf("%s;%s;winners %u;check %d;claims %u;repetitions %u of %u;flags %s %s;",
           position_fen(position, FOURFOLD_FEN_LEGAL_EN_PASSANT),
           fourfold_ending_name(state.ending), state.winners, state.in_check != 0, state.claimable,
           state.repetitions, state.max_repetitions, white_flags, black_flags);
    char *rest = NULL;
    for (const char *move = strtok_r(legal_moves(position), " ", &rest); move;
         move = strtok_r(NULL, " ", &rest)) {
        describe_move(position, move);
    }
    static fourfold_move moves[FOURFOLD_MAX_MOVES];
    printf(";captures %s",
           move_list(moves, fourfold_position_captures(position, moves, COUNT(moves))));
    printf(";others %zu", fourfold_position_quiet_moves(position, NULL, 0));
    for (fourfold_player player = 0; player < 2; player++) {
        printf(";pieces %zu on %" PRIx64, fourfold_position_pieces(position, player, NULL, 0),
               fourfold_position_bitboard(position, player, 0));
    }
    putchar('\n');
}

int main(void)
{
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        char *rest = NULL;
        fourfold_variant variant = FOURFOLD_DEFAULT_VARIANT;
        assert_int_equal(fourfold_variant_parse(strtok_r(line, ";", &rest), &variant, NULL),
                         FOURFOLD_OK);
        fourfold_game *game = new_game_with(strtok_r(NULL, ";", &rest), variant, NULL);
        describe(game);
        for (const char *move = strtok_r(NULL, " \n", &rest); move;
             move = strtok_r(NULL, " \n", &rest)) {
            play(game, move);
            describe(game);
        }
        assert_string_equal(described(fourfold_game_position(loaded(saved(game)))),
                            described(fourfold_game_position(game)));
        release_kept();
    }
    free(line);
    return 0;
}
