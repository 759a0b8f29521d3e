/* Torpedo lets pawns double-step from any rank. */
#include "scene.h"

TEST(every_seat_double_steps_from_any_rank)
{
    fourfold_game *game = after(SCENE("rPe4 bPd10 yPj11 gPk5", .rules = "Torpedo PromoteTo=D"),
                                "e4e6 d10f10 j11j9 k5i5");
    assert_pieces(game, "rPe6 bPf10 yPj9 gPi5");
    assert_moves_from(SCENE("rPe1", .rules = "Torpedo PromoteTo=D"), "e1", "e1e2 e1e3");
    assert_moves_from(SCENE("rPe4", .rules = "EnPassant"), "e4", "e4e5");
}

TEST(both_squares_must_be_empty)
{
    assert_moves_from(SCENE("rPe4 yNe5", .rules = "Torpedo PromoteTo=D"), "e4", "");
    assert_moves_from(SCENE("rPe4 yNe6", .rules = "Torpedo PromoteTo=D"), "e4", "e4e5");
}

TEST(reaching_the_promotion_rank_promotes)
{
    assert_moves_from(SCENE("rPe6", .rules = "Torpedo PromoteTo=D"), "e6", "e6e7 e6e8d");
    assert_moves_from(SCENE("bPf10", .turn = 'B', .rules = "Torpedo PromoteTo=D"), "f10",
                      "f10g10 f10h10d");
    assert_moves_from(SCENE("yPj9", .turn = 'Y', .rules = "Torpedo PromoteTo=D"), "j9",
                      "j9j7d j9j8");
    assert_moves_from(SCENE("gPi5", .turn = 'G', .rules = "Torpedo PromoteTo=D"), "i5",
                      "i5g5d i5h5");
}

TEST(no_seat_steps_over_the_promotion_rank)
{
    assert_moves_from(SCENE("rPe7", .rules = "Torpedo PromoteTo=D"), "e7", "e7e8d");
    assert_moves_from(SCENE("bPg10", .turn = 'B', .rules = "Torpedo PromoteTo=D"), "g10",
                      "g10h10d");
    assert_moves_from(SCENE("yPj8", .turn = 'Y', .rules = "Torpedo PromoteTo=D"), "j8", "j8j7d");
    assert_moves_from(SCENE("gPh5", .turn = 'G', .rules = "Torpedo PromoteTo=D"), "h5", "h5g5d");
}

TEST(it_follows_a_moved_promotion_rank)
{
    assert_moves_from(SCENE("rPe5", .rules = "Torpedo Prom=6 PromoteTo=D"), "e5", "e5e6d");
    assert_moves_from(SCENE("rPe7", .rules = "Torpedo Prom=99 PromoteTo=D"), "e7", "e7e8 e7e9");
    assert_moves_from(SCENE("rPe13", .rules = "Torpedo Prom=99 PromoteTo=D"), "e13", "e13e14");
}

TEST(the_pawn_may_be_taken_en_passant)
{
    fourfold_game *game =
        after(SCENE("rPe4 bPd6", .rules = "EnPassant Torpedo PromoteTo=D"), "e4e6 d6e5");
    assert_pieces(game, "bPe5 e6");
    assert_illegal(after(SCENE("rPe4 bPd6", .rules = "Torpedo PromoteTo=D"), "e4e6"), "d6e5");
}

TEST(a_double_step_that_promotes_gives_no_en_passant_right)
{
    assert_illegal(after(SCENE("rPe6 bPd8", .rules = "EnPassant Torpedo PromoteTo=D"), "e6e8d"),
                   "d8e7");
    assert_legal(after(SCENE("rPe6 bPd8", .rules = "EnPassant Torpedo Prom=9"), "e6e8"), "d8e7");
}

TEST(other_kinds_of_pawn_double_step_too)
{
    assert_legal(SCENE("rαg4", .rules = "Torpedo PromoteTo=D"), "g4e6 g4i6");
    assert_illegal(SCENE("rαg7", .rules = "Torpedo PromoteTo=D"), "g7e9 g7i9");
}

TEST(a_saved_game_opens_again)
{
    fourfold_game *game =
        after(SCENE("rPe4 bPf10", .rules = "EnPassant Torpedo PromoteTo=D"), "e4e6 f10h10d");
    assert_fen(loaded(saved(game)), game_fen(game));
}
