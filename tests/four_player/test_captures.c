/* What captures score in FFA and Solo, and who wins. */
#include "scene.h"

TEST(each_piece_has_its_price)
{
    const struct {
        char letter;
        int points;
    } prices[] = {{'P', 1}, {'D', 1}, {'N', 3}, {'B', 5}, {'R', 5}, {'Q', 9}};
    for (size_t i = 0; i < COUNT(prices); i++) {
        fourfold_game *game = SCENE(printed("rRe5 y%ce9", prices[i].letter), .points = {2, 7});
        assert_points(after(game, "e5e9"), 2 + prices[i].points, 7, 0, 0);
    }
}

TEST(solo_scores_as_ffa_does)
{
    fourfold_game *game = new_game_with(SCENE_FEN("rRe5 yQe9"), FOURFOLD_SOLO, NULL);
    assert_points(after(game, "e5e9"), 9, 0, 0, 0);
    assert_int_equal(game_state(game).variant, FOURFOLD_SOLO);
}

TEST(undo_takes_the_points_back)
{
    assert_points(after(SCENE("rRe5 yQe9"), "e5e9 undo"), 0, 0, 0, 0);
}

TEST(the_highest_score_wins_even_if_that_player_is_out)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .dead = YELLOW | GREEN, .points = {0, 0, 21});
    assert_ending(after(game, "e9e4"), FOURFOLD_LAST_PLAYER, YELLOW);
}

TEST(equal_scores_share_the_win)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .dead = YELLOW | GREEN, .points = {0, 20});
    assert_ending(after(game, "e9e4"), FOURFOLD_LAST_PLAYER, RED | BLUE);
}
