#include "support.h"

TEST(a_draw_can_be_agreed_at_any_time)
{
    assert_ending(game_after("start", "agree"), FOURFOLD_AGREEMENT, 0);
    assert_ending(game_after("start", "c4 d5 Qa4+ agree"), FOURFOLD_AGREEMENT, 0);
}

TEST(it_is_final)
{
    fourfold_game *game = new_game("start");
    assert_int_equal(fourfold_game_agree(game, NULL), FOURFOLD_OK);
    assert_refused(game, "agree", FOURFOLD_ILLEGAL_MOVE, "has ended");
    assert_refused(game, "e4", FOURFOLD_ILLEGAL_MOVE, "has ended");
}
