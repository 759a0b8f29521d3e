/* As 2PC with its token, a variant has the same moves as on the small board. */
#include "scene.h"

enum { GAMES = 40, PLIES = 150, MARGIN = 3 };

static fourfold_square on_large_board(fourfold_square square)
{
    return square == FOURFOLD_NO_SQUARE ? square : square + FOURFOLD_SQUARE(MARGIN, MARGIN);
}

static fourfold_move twin_of(fourfold_move move, const fourfold_move *large, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (fourfold_move_from(large[i]) == on_large_board(fourfold_move_from(move)) &&
            fourfold_move_to(large[i]) == on_large_board(fourfold_move_to(move)) &&
            fourfold_move_promotion(large[i]) == fourfold_move_promotion(move) &&
            fourfold_move_drop(large[i]) == fourfold_move_drop(move)) {
            return large[i];
        }
    }
    return FOURFOLD_NO_MOVE;
}

static fourfold_position *start_of(const fourfold_game *game)
{
    fourfold_position *position = new_position("start");
    fourfold_position_assign(position, fourfold_game_position(game));
    return position;
}

static void compare_game(fourfold_position *small, fourfold_position *large, Random *random)
{
    static fourfold_move moves[FOURFOLD_MAX_MOVES];
    static fourfold_move twins[FOURFOLD_MAX_MOVES];
    for (int ply = 0; ply < PLIES; ply++) {
        size_t count = fourfold_position_legal_moves(small, moves, COUNT(moves));
        bool same = fourfold_position_legal_moves(large, twins, COUNT(twins)) == count;
        for (size_t i = 0; i < count; i++) {
            same = same && twin_of(moves[i], twins, count);
        }
        if (!same) {
            fail_with("%s\nhas %s\nbut as 2PC %s", position_fen(small, 0), legal_moves(small),
                      legal_moves(large));
        }
        if (count == 0) {
            return;
        }
        fourfold_move move = moves[random_below(random, count)];
        fourfold_position_make(small, move, NULL);
        fourfold_position_make(large, twin_of(move, twins, count), NULL);
    }
}

static void compare_boards(const char *name)
{
    fourfold_variant variant;
    assert_int_equal(fourfold_variant_parse(name, &variant, NULL), FOURFOLD_OK);
    const fourfold_game *small = new_game_with("start", variant, NULL);
    const fourfold_game *large =
        new_game_with("2PC", FOURFOLD_FFA, printed("EnPassant Play4Mate %s", name));
    assert_int_equal(paths_from(large, 4), paths_from(small, 4));
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        compare_game(start_of(small), start_of(large), &(Random){seed});
    }
}

TEST(atomic)
{
    compare_boards("Atomic");
}

TEST(crazyhouse)
{
    compare_boards("Crazyhouse");
}
