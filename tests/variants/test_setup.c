/* Setup=N: the armies are bought and placed before anything moves. */
#include "reserves.h"

TEST(pieces_go_on_three_ranks_and_pawns_on_two)
{
    fourfold_game *game = duel("Setup=39", "", "");
    assert_int_equal(count_paths(game, 1), 5 * 24 + 16);
    assert_why(game, "Q@e7", "under Setup, a piece is placed");
    assert_why(game, "P@e4", "under Setup, a pawn is placed");
    assert_why(game, "P", "a piece must be placed");
    assert_why(after(game, "Q@e4 Q@f11"), "e4e5", "a piece must be placed");
    assert_int_equal(reserves_of(game).placing, RED | YELLOW);
    assert_contains(game_fen(game),
                    "{'setupPoints':(30,0,30,0),'setupComplete':(false,false,false,false)");
    assert_contains(game_fen(game), "'bank':('rP,rB,rN,rR,rQ,rK','','yP,yB,yN,yR,yQ,yK','')");
}

TEST(a_bishop_costs_less_on_a_small_board)
{
    assert_int_equal(reserves_of(after(duel("Setup=9", "", ""), "B@e4")).setup_points[0], 6);
    fourfold_game *game = SCENE("", .no_kings = true, .rules = "Setup=9");
    assert_int_equal(reserves_of(after(game, "B@e1 N@c5")).setup_points[0], 4);
    assert_why(after(game, "K@g14 K@n8"), "R@f1", "costs more");
}

TEST(one_who_has_finished_passes_and_the_seat_after_the_last_placement_starts)
{
    fourfold_game *game = after(duel("Setup=5", "", ""), "R@d4 N@k11 K@e4 K@j11");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "P");
    assert_why(game, "d4d5", "must pass with P");
    assert_pocket(game, FOURFOLD_RED, "");
    after(game, "P P@k10 P P@j10");
    assert_turn(game, FOURFOLD_RED);
    assert_legal(game, "d4d5");
    assert_why(game, "P", "no rule of this game allows a pass");
    assert_why(game, "P@e5", "all pieces have been placed");
    assert_string_equal(read_clean_game(saved(game))->fen, game_fen(game));
}

TEST(a_check_must_be_blocked_by_a_drop_unless_it_is_the_last)
{
    fourfold_game *game = after(duel("Setup=39", "", ""), "Q@g4");
    assert_why(game, "K@g11", "would be in check");
    after(game, "Q@g11 P@d5 K@h9");
    assert_notation(game, "Q@h4", "@rQ-h4+#");

    game = duel("Setup=5", "rKd4 yKh9", "'setupPoints':(5,0,0,0),");
    assert_notation(game, "R@h4", "@rR-h4+");
    assert_legal(after(game, "R@h4"), "h9g9");
}

TEST(finishing_without_a_king_loses)
{
    fourfold_game *game = duel("Setup=0", "rKd4 rRd9 rRd10 rRd11", "");
    assert_ending(game, FOURFOLD_KING_CAPTURED, RED);
}

TEST(there_is_no_castling_and_no_second_number)
{
    fourfold_game *game = SCENE("rRk1", .kingside = RED, .rules = "Setup=0");
    assert_illegal(game, "h1j1");
    assert_forbidden("Setup=39,11", "Setup=39,11");
}
