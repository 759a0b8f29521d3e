/* Under Play4Mate only mates score. */
#include "scene.h"

TEST(captures_and_checks_score_nothing_under_either_name)
{
    assert_points(after(SCENE("rQe5 yQg7", .rules = "Play4Mate"), "e5g7"), 0, 0, 0, 0);
    assert_points(after(SCENE("rQe5 yQg7", .rules = "Play-4-Mate"), "e5g7"), 0, 0, 0, 0);
}

TEST(successive_mates_pay_24_32_and_48)
{
    const char *pieces = BLUE_MATED_BY_E9E4;
    assert_points(after(SCENE(pieces, .rules = "Play4Mate"), "e9e4"), 24, 0, 0, 0);
    assert_points(after(SCENE(pieces, .rules = "Play4Mate", .dead = GREEN), "e9e4"), 32, 0, 0, 0);
    assert_points(after(SCENE(pieces, .rules = "Play4Mate", .dead = GREEN | YELLOW), "e9e4"), 48, 0,
                  0, 0);
}

TEST(two_mates_in_one_move_are_successive)
{
    assert_points(after(SCENE(BLUE_MATED_BY_E9E4 "gKn4", .rules = "Play4Mate"), "e9e4"), 56, 0, 0,
                  0);
}

TEST(with_two_players_mate_decides)
{
    fourfold_game *game = game_after("2PC", "h5h7 h10h8 i4f7 e11f9 g4k8 j11i9 k8i10");
    assert_ending(game, FOURFOLD_CHECKMATE, RED);
}
