#include "support.h"

static void assert_illegal(const char *start, const char *steps, const char *move, const char *why)
{
    assert_refused(game_after(start, steps), move, FOURFOLD_ILLEGAL_MOVE, why);
}

TEST(a_pin_is_named)
{
    assert_illegal("start", "d4 e6 Nc3 Bb4", "Ne4", "the knight on c3 is pinned");
    assert_illegal("start", "d4 e6 Nc3 Bb4", "c3e4", "the knight on c3 is pinned");
}

TEST(a_check_is_named)
{
    assert_illegal("start", "d4 e6 c4 Bb4+", "Nf3", "check");
    assert_illegal("7k/8/8/8/8/8/r7/4K3 w - - 0 1", "", "Ke2", "check");
}

TEST(the_turn_is_named)
{
    assert_illegal("start", "", "e7e5", "it is White's turn");
    assert_illegal("start", "e4", "g1f3", "it is Black's turn");
}

TEST(a_missing_piece_is_named)
{
    assert_illegal("start", "", "e4e5", "e4");
    assert_illegal("start", "", "Ne4", "knight");
    assert_illegal("7k/8/8/8/8/8/8/KR6 w - - 0 1", "", "Qd1", "queen");
    assert_illegal("start", "", "Bg1f3", "g1");
}

TEST(what_is_in_the_way_is_named)
{
    assert_illegal("start", "", "Nd2", "d2");
    assert_illegal("start", "", "a1a4", "a2");
    assert_illegal("start", "e4 e5", "e5", "e5");
    assert_illegal("start", "e4 e6", "exd5", "nothing to take on d5");
    assert_illegal("start", "", "xe4", "go to e4");
}

TEST(a_square_off_the_board_is_named)
{
    assert_refused(new_game("start"), "Nf9", FOURFOLD_BAD_MOVE,
                   "Nf9 is not a move: there is no rank 9");
}

TEST(a_move_from_another_position_is_refused)
{
    fourfold_game *game = new_game("start");
    fourfold_move move = move_named(fourfold_game_position(game), "e4");
    assert_int_equal(fourfold_game_play_move(game, move, NULL), FOURFOLD_OK);
    const fourfold_move stale[] = {move, FOURFOLD_NO_MOVE, UINT32_MAX};
    for (size_t i = 0; i < COUNT(stale); i++) {
        assert_int_equal(fourfold_game_play_move(game, stale[i], NULL), FOURFOLD_ILLEGAL_MOVE);
        assert_int_equal(fourfold_game_plies(game), 1);
    }
}
