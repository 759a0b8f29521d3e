#include "support.h"

TEST(a_check_is_met_by_moving_taking_or_blocking)
{
    const fourfold_game *game = new_game("4r2k/8/8/1B6/8/8/6R1/4K3 w - - 0 1");
    assert_int_equal(game_state(game).in_check, ONLY(FOURFOLD_WHITE));
    assert_string_equal(legal_moves(fourfold_game_position(game)),
                        "b5e2 b5e8 e1d1 e1d2 e1f1 e1f2 g2e2");
}

TEST(only_the_king_can_meet_a_double_check)
{
    assert_string_equal(legal_moves(new_position("4r2k/8/8/1B6/8/5n2/6R1/4K3 w - - 0 1")),
                        "e1d1 e1f1 e1f2");
}

TEST(a_king_cannot_retreat_along_the_line_of_a_check)
{
    assert_moves_from(new_game("7k/8/8/8/8/8/8/r3K3 w - - 0 1"), "e1", "e1d2 e1e2 e1f2");
}

TEST(a_king_cannot_take_a_guarded_piece_or_touch_the_other_king)
{
    assert_moves_from(new_game("8/8/8/8/8/2k5/1p6/1K6 w - - 0 1"), "b1", "b1a2");
}

TEST(a_pinned_piece_keeps_to_its_line)
{
    const fourfold_game *game = new_game("4r2k/8/8/b7/7q/4R3/3N1B2/4K3 w - - 0 1");
    assert_moves_from(game, "e3", "e3e2 e3e4 e3e5 e3e6 e3e7 e3e8");
    assert_moves_from(game, "d2", "");
    assert_moves_from(game, "f2", "f2g3 f2h4");
}
