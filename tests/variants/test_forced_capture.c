/* ForcedCapture makes a player take a live piece. */
#include "scene.h"

#define RULES .rules = "EnPassant ForcedCapture"

TEST(a_live_piece_must_be_taken)
{
    fourfold_game *game = SCENE("rRe5 bNe9 dPj5 rRk1", RULES, .kingside = RED);
    assert_string_equal(legal_moves(fourfold_game_position(game)), "e5e9");
    assert_refused(game, "e5j5", FOURFOLD_ILLEGAL_MOVE, "under ForcedCapture, a capture is forced");
    assert_refused(game, "O-O", FOURFOLD_ILLEGAL_MOVE, "under ForcedCapture, a capture is forced");
}

TEST(dead_pieces_and_illegal_captures_force_nothing)
{
    assert_legal(SCENE("rRe5 dPe9", RULES), "e5e6");
    assert_legal(SCENE("rNh3 bRh9 bPg5", RULES), "h1g1");
}

TEST(en_passant_counts)
{
    fourfold_game *game = after(SCENE("rPf2 bPe4", RULES), "f2f4");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "e4f3");
}
