/* Pawns promote on the Nth rank from their owner's edge. */
#include "scene.h"

TEST(in_ffa_every_colour_gets_a_d_on_the_eighth)
{
    fourfold_game *game = SCENE("rPe7 bPg5 yPj8 gPh10 gKn4 yKj14");
    assert_moves_from(game, "e7", "e7e8d");
    assert_notation(game, "e7e8d", "e7-e8=D");
    assert_pieces(after(game, "e7e8d g5h5d j8j7d h10g10d"), "rDe8 bDh5 yDj7 gDg10");
}

TEST(in_teams_there_is_a_choice_on_the_eleventh)
{
    fourfold_game *game = SCENE("rPe10 rPj7 bPj5 yPf5 gPe9", .teams = true);
    assert_moves_from(game, "j7", "j7j8");
    assert_moves_from(game, "e10", "e10e11b e10e11n e10e11q e10e11r");
    play(game, "e10e11r j5k5n f5f4q e9d9b");
    assert_pieces(game, "rRe11 bNk5 yQf4 gBd9");
}

TEST(on_8x8_there_is_a_choice_at_the_far_edge)
{
    fourfold_game *game = SCENE("rPe10 rPj7 rKh4 bKd7 yKh11 gKk9", .small = true, .rules = "");
    assert_moves_from(game, "e10", "e10e11b e10e11n e10e11q e10e11r");
    assert_moves_from(game, "j7", "j7j8");
}

TEST(a_capture_promotes_too)
{
    fourfold_game *game = after(SCENE("rPe7 yRf8"), "e7xRf8=D");
    assert_pieces(game, "rDf8");
    assert_points(game, 5, 0, 0, 0);
}

TEST(a_d_moves_and_is_written_as_a_queen)
{
    fourfold_game *game = SCENE("rDe5 yDe9");
    assert_notation(game, "e5f6", "Qe5-f6");
    assert_pieces(after(game, "Qe5xQe9"), "rDe9");
}

TEST(older_exports_write_q_for_d)
{
    assert_pieces(after(SCENE("rPe7"), "e7-e8=Q"), "rDe8");
}

TEST(the_piece_must_be_named_and_allowed)
{
    fourfold_game *game = SCENE("rPe10 rPj5", .teams = true);
    assert_refused(game, "e10-e11", FOURFOLD_ILLEGAL_MOVE, "promot");
    assert_refused(game, "e10-e11=K", FOURFOLD_ILLEGAL_MOVE, "promot");
    assert_refused(game, "j5-j6=Q", FOURFOLD_ILLEGAL_MOVE, "promot");
}

TEST(with_tokens_but_no_promote_to_ffa_has_five_choices)
{
    assert_moves_from(SCENE("rPe7", .rules = "EnPassant"), "e7", "e7e8b e7e8d e7e8n e7e8q e7e8r");
    assert_moves_from(SCENE("rPe7", .rules = ""), "e7", "e7e8d");
}
