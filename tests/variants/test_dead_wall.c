/* Under DeadWall dead pieces cannot be captured. */
#include "scene.h"

TEST(by_any_piece)
{
    fourfold_game *game = SCENE("rRe5 dPe7 rNf5 rPd6 dQh2", .rules = "DeadWall");
    assert_illegal(game, "e5e7 f5e7 d6e7 h1h2");
    assert_legal(game, "e5e6");
}

TEST(so_they_can_close_a_mate)
{
    fourfold_game *game = SCENE("bKa4 dPa5 dPb5 rRe9", .rules = "DeadWall");
    assert_points(after(game, "e9e4"), 20, 0, 0, 0);
}

TEST(a_resigned_king_is_not_dead)
{
    assert_legal(SCENE("rRe7", .rules = "DeadWall", .extras = BLUE_RESIGNED), "e7a7");
}
