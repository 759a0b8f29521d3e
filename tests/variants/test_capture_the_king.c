/* CaptureTheKing drops the check rule: royals must be taken. */
#include "scene.h"

#define RULES .rules = "CaptureTheKing"

TEST(a_king_may_stay_in_check_or_walk_into_it)
{
    assert_legal(SCENE("rNe5 bRh9 yRg9", RULES), "e5f7 h1h2 h1g1");
}

TEST(there_is_no_mate)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, RULES);
    assert_notation(game, "e9e4", "Re9-e4+");
    assert_fate(after(game, "e9e4 a4b4 g14g13 n8n9"), FOURFOLD_BLUE, FOURFOLD_PLAYER_ACTIVE);
    assert_notation(game, "e4b4", "Re4xKb4#");
    assert_fate(after(game, "e4b4"), FOURFOLD_BLUE, FOURFOLD_PLAYER_CAPTURED);
    assert_points(game, 20, 0, 0, 0);
}

TEST(the_check_bonus_is_still_paid)
{
    assert_points(after(SCENE("rQe5", RULES), "e5g7"), 1, 0, 0, 0);
}
