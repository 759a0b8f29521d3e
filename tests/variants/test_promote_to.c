/* PromoteTo=LETTERS names the pieces that a pawn may become. */
#include "scene.h"

TEST(each_letter_is_a_choice)
{
    fourfold_game *game = SCENE("rPe7", .rules = "PromoteTo=VHE");
    assert_moves_from(game, "e7", "e7e8e e7e8h e7e8v");
    assert_illegal(game, "e7e8q e7e8d");
    assert_pieces(after(game, "e7-e8=V"), "rVe8");
}

TEST(a_greek_letter_too)
{
    assert_pieces(after(SCENE("rPe7", .rules = "PromoteTo=ΔN"), "e7-e8=Δ"), "rΔe8");
}

TEST(a_real_queen_is_worth_nine)
{
    fourfold_game *game = after(SCENE("rPe7 bRe10", .rules = "PromoteTo=QD"), "e7-e8=Q e10e8");
    assert_points(game, 0, 9, 0, 0);
}

TEST(a_promoted_king_is_not_royal)
{
    fourfold_game *game = after(SCENE("rPe7 bRe10", .rules = "PromoteTo=K"), "e7e8k");
    assert_int_equal(game_state(game).in_check, 0);
    assert_points(after(game, "e10e8"), 0, 3, 0, 0);
}

TEST(without_it_ffa_has_d_on_the_full_board_and_a_choice_on_a_smaller_one)
{
    assert_moves_from(SCENE("rPe7", .rules = ""), "e7", "e7e8d");
    assert_moves_from(
        SCENE("rPe10 rKh4 bKd7 yKh11 gKk8", .small = true, .extras = "'dim':'8x8'", .rules = ""),
        "e10", "e10e11b e10e11n e10e11q e10e11r");
}

TEST(a_wall_or_a_duck_belongs_to_nobody)
{
    fourfold_game *game = SCENE("rPe7 bRe10", .rules = "PromoteTo=XxΘ");
    assert_moves_from(game, "e7", "e7e8X e7e8x e7e8Θ");
    assert_notation(game, "e7e8x", "e7-e8=x");
    assert_illegal(after(game, "e7-e8=X"), "e10e8 e10e7");
    assert_pieces(game, "Xe8");
    game = after(SCENE("rPe7", .rules = "PromoteTo=Θ DuckChess"), "e7-e8=ΘΘe8-e9");
    assert_pieces(game, "e8 Θe9");
}

TEST(a_wall_that_was_a_pawn_is_like_any_other)
{
    fourfold_game *game = after(SCENE("rPe7", .rules = "PromoteTo=X"), "e7e8X");
    const fourfold_position *played = fourfold_game_position(game);
    const fourfold_position *read =
        fourfold_game_position(new_game_with(game_fen(game), FOURFOLD_FFA, "PromoteTo=X"));
    assert_true(fourfold_position_equal(played, read));
    assert_int_equal(fourfold_position_hash(played), fourfold_position_hash(read));
}
