/* After a move, no live enemy piece may attack the mover's royal. */
#include "scene.h"

TEST(every_opponent_can_pin)
{
    assert_moves_from(SCENE("rNh3 bRh9"), "h3", "");
    assert_moves_from(SCENE("rBf3 yBd5"), "f3", "f3d5 f3e4 f3g2");
    assert_moves_from(SCENE("rRj1 gQk1"), "j1", "j1i1 j1k1");
}

TEST(the_king_avoids_the_squares_of_all_three)
{
    assert_moves_from(SCENE("bRg9 yRi9 gNj3"), "h1", "");
    assert_moves_from(SCENE("bRg9 yRi9"), "h1", "h1h2");
}

TEST(each_colour_of_pawn_attacks_its_own_way)
{
    assert_moves_from(SCENE("rKg7 bPe7"), "g7", "g7f7 g7g6 g7g8 g7h6 g7h7 g7h8");
    assert_moves_from(SCENE("rKg7 yPg9"), "g7", "g7f6 g7f7 g7g6 g7g8 g7h6 g7h7");
    assert_moves_from(SCENE("rKg7 gPi7"), "g7", "g7f6 g7f7 g7f8 g7g6 g7g8 g7h7");
}

TEST(a_king_cannot_retreat_along_the_check)
{
    assert_illegal(SCENE("rKh4 yRh9"), "h4h3 h4h5");
}

TEST(checks_from_two_players_must_both_be_met)
{
    fourfold_game *game = SCENE("bRh9 gBe4 rQe9");
    assert_illegal(game, "e9h9 e9e4 e9h6");
    assert_legal(game, "h1g1");
}

TEST(a_check_stands_while_others_move)
{
    fourfold_game *game = after(SCENE("rRe5"), "e5g5 a7a6");
    assert_int_equal(game_state(game).in_check, YELLOW);
    assert_illegal(game, "g14g13");
}

TEST(a_partner_neither_checks_nor_can_be_taken)
{
    fourfold_game *game = SCENE("yRh9 yNg2 rRe9", .teams = true);
    assert_int_equal(game_state(game).in_check, 0);
    assert_legal(game, "h1h2 e9e5");
    assert_illegal(game, "h1g2 e9h9");
}

TEST(a_partners_piece_shields)
{
    fourfold_game *game = SCENE("yNh5 bRh9 rRe4", .teams = true);
    assert_legal(game, "e4e5");
}

TEST(a_pawn_behind_the_base_rank_may_double_step)
{
    assert_moves_from(SCENE("rPe1"), "e1", "e1e2 e1e3");
    assert_moves_from(SCENE("gPn5", .turn = 'G'), "n5", "n5l5 n5m5");
    assert_moves_from(SCENE("rPe1", .extras = "'pawnBaseRank':3"), "e1", "e1e2");
    assert_moves_from(SCENE("rPe1", .extras = "'pawnBaseRank':0"), "e1", "e1e2");
}
