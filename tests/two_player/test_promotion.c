#include "support.h"

#define READY "1r5k/P7/8/8/8/8/8/7K w - - 0 1"

TEST(a_pawn_becomes_one_of_four_pieces)
{
    assert_moves_from(new_game(READY), "a7", "a7a8b a7a8n a7a8q a7a8r a7b8b a7b8n a7b8q a7b8r");
    assert_fen(game_after(READY, "axb8=R+"), "1R5k/8/8/8/8/8/8/7K b - - 0 1");
    assert_fen(game_after("7k/8/8/8/8/8/p6P/7K b - - 0 1", "a2a1n"),
               "7k/8/8/8/8/8/7P/n6K w - - 0 2");
}

TEST(a_move_names_its_new_piece)
{
    const fourfold_position *position = new_position(READY);
    assert_int_equal(fourfold_move_promotion(move_named(position, "a8=N")), 'N');
    assert_int_equal(fourfold_move_promotion(move_named(position, "Kg2")), 0);
}

TEST(no_piece_is_guessed)
{
    assert_refused(new_game(READY), "a8", FOURFOLD_ILLEGAL_MOVE, "promot");
    assert_refused(new_game(READY), "a7a8", FOURFOLD_ILLEGAL_MOVE, "promot");
}

TEST(only_a_pawn_on_the_last_rank_promotes)
{
    assert_refused(new_game("start"), "e4=Q", FOURFOLD_ILLEGAL_MOVE, "promot");
    assert_refused(new_game("start"), "g1f3q", FOURFOLD_ILLEGAL_MOVE, "promot");
}

TEST(it_cannot_become_a_king_or_stay_a_pawn)
{
    fourfold_game *game = new_game(READY);
    assert_int_not_equal(fourfold_game_play(game, "a8=K", NULL), FOURFOLD_OK);
    assert_int_not_equal(fourfold_game_play(game, "a8=P", NULL), FOURFOLD_OK);
    assert_int_not_equal(fourfold_game_play(game, "a8=", NULL), FOURFOLD_OK);
    assert_fen(game, READY);
}
