#include "support.h"

#define READY "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

TEST(king_and_rook_move_together)
{
    assert_fen(game_after(READY, "O-O O-O-O"), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    assert_fen(game_after(READY, "e1c1 e8g8"), "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
    assert_moves_from(new_game(READY), "e1", "e1c1 e1d1 e1d2 e1e2 e1f1 e1f2 e1g1");
}

TEST(a_king_move_costs_both_rights_and_a_rook_move_one)
{
    assert_fen(game_after(READY, "Ke2 Rb8 Ke1 Ra8"), "r3k2r/8/8/8/8/8/8/R3K2R w k - 4 3");
    fourfold_state state = game_state(game_after(READY, "Rg1 Rb8"));
    assert_int_equal(state.kingside, ONLY(FOURFOLD_BLACK));
    assert_int_equal(state.queenside, ONLY(FOURFOLD_WHITE));
}

TEST(a_captured_rook_takes_its_right_with_it)
{
    fourfold_game *game = game_after("4k3/1b6/8/7R/8/8/8/R3K2R b KQ - 0 1", "Bxh1 Rxh1 Ke7");
    assert_fen(game, "8/4k3/8/8/8/8/8/R3K2R w Q - 1 3");
    assert_refused(game, "O-O", FOURFOLD_ILLEGAL_MOVE, "right");
}

TEST(the_king_may_not_leave_cross_or_enter_a_check)
{
    assert_refused(new_game("k3r3/8/8/8/8/8/8/4K2R w K - 0 1"), "O-O", FOURFOLD_ILLEGAL_MOVE,
                   "check");
    assert_refused(new_game("k4r2/8/8/8/8/8/8/4K2R w K - 0 1"), "O-O", FOURFOLD_ILLEGAL_MOVE, "f1");
    assert_refused(new_game("k5r1/8/8/8/8/8/8/4K2R w K - 0 1"), "e1g1", FOURFOLD_ILLEGAL_MOVE,
                   "g1");
}

TEST(the_rook_may_be_attacked_and_may_cross_an_attack)
{
    assert_fen(game_after("rr5k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O"),
               "rr5k/8/8/8/8/8/8/2KR4 b - - 1 1");
}

TEST(every_square_between_them_must_be_empty)
{
    assert_refused(new_game("7k/8/8/8/8/8/8/RN2K3 w Q - 0 1"), "O-O-O", FOURFOLD_ILLEGAL_MOVE,
                   "b1");
}

TEST(castling_can_check_and_mate)
{
    assert_notation(new_game("5k2/8/8/8/8/8/8/4K2R w K - 0 1"), "e1g1", "O-O+");
    assert_notation(new_game("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1"), "e1c1", "O-O-O#");
}
