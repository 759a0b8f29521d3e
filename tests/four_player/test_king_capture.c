/* One player can uncover a second's attack on a third, whose king is then taken. */
#include "scene.h"

/* Red's knight stands between Blue's rook and Yellow's king. */
#define UNCOVERED "rNg9 bRg5 yNe13 "

TEST(the_king_is_taken_and_its_army_dies)
{
    fourfold_game *game = after(SCENE(UNCOVERED), "g9i10");
    assert_notation(game, "g5g14", "Rg5xKg14#");
    play(game, "g5g14");
    assert_fate(game, FOURFOLD_YELLOW, FOURFOLD_PLAYER_CAPTURED);
    assert_pieces(game, "bRg14 dyNe13");
    assert_points(game, 0, 20, 0, 0);
    assert_turn(game, FOURFOLD_GREEN);
}

TEST(taking_the_king_answers_its_armys_check)
{
    fourfold_game *game = SCENE("bRg5 yRa11", .turn = 'B');
    assert_legal(game, "g5g14");
    assert_illegal(game, "g5g13");
}

TEST(a_piece_pinned_by_the_victim_may_take_the_king)
{
    assert_legal(SCENE("bRg7 yRk7", .turn = 'B'), "g7g14");
}

TEST(a_third_players_check_or_pin_still_forbids_it)
{
    assert_illegal(SCENE("bRg5 gRa11", .turn = 'B'), "g5g14");
    assert_illegal(SCENE("bRg7 gRk7", .turn = 'B'), "g7g14");
}

TEST(the_dead_army_still_blocks)
{
    assert_legal(SCENE("bRg5 yRa9 gRa11", .turn = 'B'), "g5g14");
}

TEST(in_teams_it_ends_the_game)
{
    fourfold_game *game = after(SCENE(UNCOVERED, .teams = true), "g9i10 g5g14");
    assert_ending(game, FOURFOLD_KING_CAPTURED, BLUE | GREEN);
}

TEST(newer_exports_add_an_s)
{
    const Judged *game = read_clean_game(SCENE_PGN4("1. Ng9-i10+ .. Rg5xKg14#S", UNCOVERED));
    assert_int_equal(game->state.players[FOURFOLD_YELLOW], FOURFOLD_PLAYER_CAPTURED);
    assert_int_equal(game->plies, 2);
}

TEST(in_teams_it_is_legal_even_in_check)
{
    assert_ending(after(SCENE("rRe7 gRh5", .teams = true), "e7a7"), FOURFOLD_KING_CAPTURED,
                  RED | YELLOW);
    assert_illegal(SCENE("rRe7 gRh5"), "e7a7");
}
