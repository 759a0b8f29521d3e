/* Under Takeover the mater gets the victim's pieces, except king and pawns. */
#include "scene.h"

#define ARMY BLUE_MATED_BY_E9E4 "bNk12 bPb10 bαb11 "

TEST(officers_change_sides_and_the_rest_dies)
{
    fourfold_game *game = after(SCENE(ARMY, .rules = "Takeover"), "e9e4");
    assert_pieces(game, "rNk12 dbKa4 dbPb10 dbαb11");
    assert_points(game, 20, 0, 0, 0);
    assert_legal(after(game, "g14g13 n8n9"), "k12j10");
}

TEST(undo_gives_them_back)
{
    assert_fen(after(SCENE(ARMY, .rules = "Takeover"), "e9e4 undo"), SCENE_FEN(ARMY));
}

TEST(resigning_hands_over_nothing)
{
    assert_pieces(after(SCENE(ARMY, .rules = "Takeover"), "h1h2 resign"), "dbNk12");
}

TEST(taking_the_king_takes_over_too_and_may_check)
{
    fourfold_game *game = SCENE("rRe7 bRg9 bPe10 dbNj5", .rules = "Takeover");
    assert_pieces(after(game, "e7a7"), "rRg9 dbPe10 dbNj5");
    assert_int_equal(game_state(game).in_check, YELLOW);
}
