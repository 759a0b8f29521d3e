/* Crazyhouse and Atomic as `2PC` have the same moves as on the small board. */
#include "reserves.h"

enum { GAMES = 20, PLIES = 150, MARGIN = FOURFOLD_SQUARE(3, 3) };

static fourfold_move same_move_on(const fourfold_position *large, fourfold_move small)
{
    fourfold_square from = fourfold_move_from(small);
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    for (size_t i = fourfold_position_legal_moves(large, moves, COUNT(moves)); i-- > 0;) {
        if (fourfold_move_from(moves[i]) == (from == FOURFOLD_NO_SQUARE ? from : from + MARGIN) &&
            fourfold_move_to(moves[i]) == fourfold_move_to(small) + MARGIN &&
            fourfold_move_promotion(moves[i]) == fourfold_move_promotion(small) &&
            fourfold_move_drop(moves[i]) == fourfold_move_drop(small)) {
            return moves[i];
        }
    }
    fail_with("%s has no twin at %s", move_list(&small, 1), position_fen(large, 0));
    return FOURFOLD_NO_MOVE;
}

static void compare_counts(const fourfold_position *small, const fourfold_position *large,
                           uint32_t depth)
{
    uint64_t counts[2] = {0, 0};
    fourfold_position_perft(small, depth, NULL, &counts[0], NULL);
    fourfold_position_perft(large, depth, NULL, &counts[1], NULL);
    if (counts[0] != counts[1]) {
        fail_with("depth %u differs at %s\nand %s", depth, position_fen(small, 0),
                  position_fen(large, 0));
    }
}

static void compare_games(fourfold_variant variant, const char *token)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {seed};
        fourfold_position *small = new_position("start");
        fourfold_position *large = new_position("2PC");
        fourfold_position_assign(small,
                                 fourfold_game_position(new_game_with("start", variant, NULL)));
        fourfold_position_assign(large, fourfold_game_position(usual_duel(token)));
        for (int ply = 0; ply < PLIES; ply++) {
            compare_counts(small, large, ply % 4 == 0 ? 2 : 1);
            fourfold_move move = random_move(&random, small);
            if (!move) {
                break;
            }
            fourfold_position_make(large, same_move_on(large, move), NULL);
            fourfold_position_make(small, move, NULL);
        }
        release_kept();
    }
}

TEST(crazyhouse)
{
    compare_games(FOURFOLD_CRAZYHOUSE, "Crazyhouse");
}

TEST(atomic)
{
    compare_games(FOURFOLD_ATOMIC, "Atomic");
}
