/* The board, the five setups and the order of play. */
#include "scene.h"

static const struct {
    const char *name;
    const char *royalty;
} SETUPS[] = {
    {"4PC", "rKh1 rQg1 bKa7 bQa8 yKg14 yQh14 gKn8 gQn7"},
    {"4PCo", "rKh1 rQg1 bKa8 bQa7 yKg14 yQh14 gKn7 gQn8"},
    {"4PCb", "rKh1 rQg1 bKa7 bQa8 yKh14 yQg14 gKn7 gQn8"},
    {"4PCn", "rKh1 rQg1 bKa7 bQa8 yKh14 yQg14 gKn8 gQn7"},
    {"4PCrg", "rKg1 rQh1 bKa8 bQa7 yKg14 yQh14 gKn8 gQn7"},
};

TEST(setups_differ_in_their_kings_and_queens)
{
    for (size_t i = 0; i < COUNT(SETUPS); i++) {
        fourfold_game *game = new_game(SETUPS[i].name);
        assert_pieces(game, SETUPS[i].royalty);
        assert_pieces(game, "rRd1 rNe1 rBf1 rPk2 bRa11 bPb4 yBi14 yPd13 gNn5 gPm11 g7");
    }
}

TEST(play_goes_clockwise_from_red)
{
    fourfold_game *game = new_game("4PC");
    assert_turn(game, FOURFOLD_RED);
    assert_turn(after(game, "h2h3"), FOURFOLD_BLUE);
    assert_turn(after(game, "b7c7"), FOURFOLD_YELLOW);
    assert_turn(after(game, "g13g12"), FOURFOLD_GREEN);
    assert_turn(after(game, "m8l8"), FOURFOLD_RED);
}

TEST(corners_stop_sliders_and_take_no_leaper)
{
    assert_moves_from(SCENE("rNd2"), "d2", "d2c4 d2e4 d2f1 d2f3");
    assert_illegal(SCENE("rBe1"), "e1c3 e1b4");
    assert_legal(SCENE("rBf1"), "f1d3 f1c4 f1b5");
}

TEST(corners_written_as_empty_cells_are_not_playable)
{
    fourfold_game *game = new_game(replaced(SCENE_FEN("rRd1"), "x,x,x", "3"));
    assert_illegal(game, "d1c1");
    assert_contains(game_fen(after(game, "d1d2")), "/3,rR,10/");
}

TEST(moves_do_not_wrap_round_the_edge)
{
    assert_moves_from(SCENE("rNn5"), "n5", "n5l4 n5l6 n5m7");
    assert_moves_from(SCENE("rCa10"), "a10", "a10b7 a10d11 a10d9");
}
