#include "support.h"

TEST(no_move_and_no_check_is_a_draw)
{
    const fourfold_game *game = game_after("k7/8/8/1Q6/8/8/8/7K w - - 0 1", "Qb6");
    assert_ending(game, FOURFOLD_STALEMATE, 0);
    assert_int_equal(game_state(game).in_check, 0);
}

TEST(pinned_and_blocked_pieces_do_not_prevent_it)
{
    assert_ending(new_game("R5nk/8/6K1/p7/P7/8/8/8 b - - 0 1"), FOURFOLD_STALEMATE, 0);
}

TEST(one_pawn_move_prevents_it)
{
    assert_ending(new_game("R5nk/8/p5K1/8/P7/8/8/8 b - - 0 1"), FOURFOLD_CONTINUE, 0);
}

TEST(it_is_judged_only_for_the_player_to_move)
{
    assert_ending(new_game("k7/8/1Q6/8/8/8/8/7K w - - 0 1"), FOURFOLD_CONTINUE, 0);
}
