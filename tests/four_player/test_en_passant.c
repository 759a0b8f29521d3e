/* Each player has an en passant right of their own, which stands for a whole round. */
#include "scene.h"

TEST(the_pawn_is_taken_on_the_skipped_square)
{
    fourfold_game *game = after(SCENE("rPf2 bPe4"), "f2f4");
    assert_notation(game, "e4f3", "e4xf3");
    play(game, "e4f3");
    assert_pieces(game, "bPf3 f4 e4");
    assert_points(game, 0, 1, 0, 0);
    assert_lacks(game_fen(game), "enPassant");
}

TEST(it_needs_the_token)
{
    assert_illegal(after(SCENE("rPf2 bPe4", .rules = ""), "f2f4"), "e4f3");
}

TEST(the_right_lasts_until_the_pusher_moves_again)
{
    fourfold_game *game = after(SCENE("rPf2 gPg4"), "f2f4 a7a6 g14g13");
    assert_legal(game, "g4f3");
    assert_illegal(after(game, "n8n9 h1i1 a6a7 g13g14"), "g4f3");
}

TEST(four_rights_stand_at_once)
{
    fourfold_game *game = game_after("4PC", "j2j4 b10d10 e13e11 m5k5");
    assert_contains(game_fen(game), "'enPassant':('j3:j4','c10:d10','e12:e11','l5:k5')");
    assert_contains(game_fen(after(game, "d2d3")), "'enPassant':('','c10:d10','e12:e11','l5:k5')");
}

TEST(the_right_goes_with_the_pawn)
{
    fourfold_game *game = after(SCENE("rPf2 bRf9 gPg4"), "f2f4 f9f4 g14g13");
    assert_lacks(game_fen(game), "enPassant");
    assert_illegal(game, "g4f3");
}

TEST(a_partner_cannot_take)
{
    assert_illegal(after(SCENE("rPf2 yPe4", .teams = true), "f2f4 a7a6"), "e4f3");
    assert_legal(after(SCENE("rPf2 yPe4"), "f2f4 a7a6"), "e4f3");
}

TEST(only_pawns_take_en_passant)
{
    assert_pieces(after(SCENE("rPf2 bNd4"), "f2f4 d4f3"), "bNf3 rPf4");
}

TEST(it_may_promote)
{
    fourfold_game *game = after(SCENE("bPb8 rPd7", .turn = 'B'), "b8d8 g14g13 n8n9");
    assert_pieces(after(game, "d7xc8=D"), "rDc8 d8");
}

TEST(a_piece_on_the_skipped_square_is_taken_too)
{
    fourfold_game *game = after(SCENE("rPf2 bNd4 gPg4"), "f2f4 d4f3 g14g13");
    assert_notation(game, "g4f3", "g4xNf3");
    assert_pieces(after(game, "g4f3"), "gPf3 f4");
    assert_points(game, 0, 0, 0, 4);
}

TEST(a_partners_piece_there_prevents_it)
{
    assert_illegal(after(SCENE("rPf2 bNd4 gPg4", .teams = true), "f2f4 d4f3 g14g13"), "g4f3");
}

TEST(it_can_answer_a_check_by_the_pawn)
{
    assert_legal(after(SCENE("rPf2 bKg5 bPe4"), "f2f4"), "e4f3");
}

TEST(neither_pawn_may_leave_the_king_open)
{
    assert_illegal(after(SCENE("rPf2 bKa4 bPe4 gRk4"), "f2f4"), "e4f3");
    assert_illegal(after(SCENE("rPf2 bKd6 bPe2 gBh2"), "f2f4"), "e2f3");
}
