#include "support.h"

static const char *fen_if_legal(const fourfold_game *game)
{
    return position_fen(fourfold_game_position(game), FOURFOLD_FEN_LEGAL_EN_PASSANT);
}

TEST(the_file_is_set_after_every_double_push_and_cleared_by_any_move)
{
    fourfold_game *game = game_after("start", "a4");
    assert_int_equal(game_state(game).en_passant_file, 0);
    assert_contains(game_fen(game), " a3 ");
    play(game, "h5");
    assert_int_equal(game_state(game).en_passant_file, 7);
    play(game, "b3");
    assert_int_equal(game_state(game).en_passant_file, -1);
}

TEST(on_request_the_square_is_written_only_if_the_capture_is_legal)
{
    assert_contains(fen_if_legal(game_after("start", "a4")), "KQkq - ");
    assert_contains(fen_if_legal(game_after("start", "a4 h6 a5 b5")), "KQkq b6 ");
    assert_contains(fen_if_legal(game_after("r6k/1p6/8/P7/8/8/8/K7 b - - 0 1", "b5")), " w - - ");
}

TEST(the_capture_removes_the_pawn_and_is_open_for_one_move)
{
    assert_fen(game_after("start", "a4 h6 a5 b5 axb6"),
               "rnbqkbnr/p1ppppp1/1P5p/8/8/8/1PPPPPPP/RNBQKBNR b KQkq - 0 3");
    assert_refused(game_after("start", "a4 h6 a5 b5 h3 h5"), "axb6", FOURFOLD_ILLEGAL_MOVE, "b6");
}

TEST(the_two_pawns_may_not_uncover_the_king)
{
    assert_moves_from(game_after("7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5"), "b5", "b5b6");
    assert_moves_from(new_game("5b1k/8/8/1Pp5/8/K7/8/8 w - c6 0 2"), "b5", "b5b6");
}

TEST(a_pinned_pawn_may_take_along_its_pin)
{
    assert_moves_from(game_after("4b2k/2p5/8/1P6/K7/8/8/8 b - - 0 1", "c5"), "b5", "b5c6");
}

TEST(it_answers_a_check_by_the_pawn_and_no_other)
{
    assert_moves_from(game_after("7k/2p5/8/1P6/3K4/8/8/8 b - - 0 1", "c5+"), "b5", "b5c6");
    assert_moves_from(game_after("1b5k/2p5/8/1P6/5K2/8/8/8 b - - 0 1", "c5+"), "b5", "");
}

TEST(it_can_uncover_a_check)
{
    assert_notation(game_after("8/2p5/8/RP5k/8/8/8/K7 b - - 0 1", "c5"), "b5c6", "bxc6+");
}

TEST(it_can_be_the_only_move)
{
    const fourfold_game *game = game_after("8/2p5/1p6/1P6/8/8/5q2/k6K b - - 0 1", "c5");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "b5c6");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}
