/* Chaturaji: four small armies on 8x8, whose kings are captured. */
#include "scene.h"

TEST(the_start)
{
    fourfold_game *game = new_game("chaturaji");
    assert_pieces(game, "rRd4 rNe4 rBf4 rKg4 bRd11 bKd8 yRk11 yKh11 gRk4 gKk7");
    assert_string_equal(legal_moves(fourfold_game_position(game)),
                        "d5d6 e4d6 e4f6 e5e6 f5f6 g4h4 g4h5 g5g6");
}

TEST(a_king_is_worth_three_and_a_pawn_becomes_a_rook_on_the_far_edge)
{
    const char *start =
        SCENE_FEN("rPe10 rKg4 bKd11 yKh11 gKk7", .small = true, .extras = "'dim':'8x8'");
    fourfold_game *game =
        new_game_with(start, FOURFOLD_FFA, "CaptureTheKing EnPassant PointsForMate=3 PromoteTo=R");
    assert_moves_from(game, "e10", "e10d11r e10e11r");
    assert_points(after(game, "e10d11r"), 3, 0, 0, 0);
}

TEST(its_name_brings_its_rules)
{
    fourfold_game *game = game_after("chaturaji", "g4h5 d8d7 h11g11 k7k8 h5i6");
    assert_int_equal(game_state(game).in_check, RED);
    assert_points(after(game, "d7d8 g11h11 j7i6"), 0, 0, 0, 3);
}
