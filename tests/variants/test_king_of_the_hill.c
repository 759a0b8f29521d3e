/* KotH ends the game when a royal reaches the hill. */
#include "scene.h"

TEST(the_hill_is_the_four_centre_squares)
{
    const char *const steps[] = {"f7g7", "f8g8", "i7h7", "i8h8"};
    for (size_t i = 0; i < COUNT(steps); i++) {
        fourfold_game *game =
            after(SCENE(printed("rPd2 rK%.2s", steps[i]), .rules = "KotH"), steps[i]);
        assert_ending(game, FOURFOLD_KING_OF_THE_HILL, RED);
        assert_points(game, 60, 0, 0, 0);
    }
    assert_ending(after(SCENE("rPd2 rKf7", .rules = "KotH"), "f7g6"), FOURFOLD_CONTINUE, 0);
}

TEST(it_pays_for_active_opponents_and_the_points_decide)
{
    fourfold_game *game = SCENE("rPd2 rKf7", .rules = "KotH", .dead = GREEN,
                                .extras = BLUE_RESIGNED, .points = {0, 0, 21});
    assert_ending(after(game, "f7g7"), FOURFOLD_KING_OF_THE_HILL, YELLOW);
    assert_points(game, 20, 0, 21, 0);
}

TEST(in_teams_it_wins)
{
    fourfold_game *game = SCENE("rPd2 bKf7", .rules = "KotH", .teams = true, .turn = 'B');
    assert_ending(after(game, "f7g7"), FOURFOLD_KING_OF_THE_HILL, BLUE | GREEN);
}

TEST(other_squares_may_be_named)
{
    fourfold_game *game = SCENE("rPd2 rKf7", .rules = "KotH=e6,k10");
    assert_ending(after(game, "f7g7"), FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "undo f7e6"), FOURFOLD_KING_OF_THE_HILL, RED);
}

TEST(only_the_royal_counts)
{
    fourfold_game *game = SCENE("rKf7 rNf6", .rules = "KotH", .extras = "'royal':('f6','','','')");
    assert_ending(after(game, "f7g7"), FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "undo f6h7"), FOURFOLD_KING_OF_THE_HILL, RED);
}

TEST(bare_kings_race_on)
{
    assert_ending(after(SCENE("yPh2", .rules = "KotH"), "h1h2"), FOURFOLD_CONTINUE, 0);
}
