#include "support.h"

TEST(the_start_shows_every_part_of_the_state)
{
    const fourfold_game *game = new_game("start");
    fourfold_state state = game_state(game);
    assert_fen(game, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_int_equal(state.board, FOURFOLD_BOARD_8);
    assert_int_equal(state.variant, FOURFOLD_STANDARD);
    assert_int_equal(state.turn, FOURFOLD_WHITE);
    assert_int_equal(state.in_check, 0);
    assert_int_equal(state.claimable, 0);
    assert_int_equal(state.kingside, ONLY(FOURFOLD_WHITE) | ONLY(FOURFOLD_BLACK));
    assert_int_equal(state.queenside, ONLY(FOURFOLD_WHITE) | ONLY(FOURFOLD_BLACK));
    assert_int_equal(state.en_passant_file, -1);
    assert_int_equal(state.halfmove_clock, 0);
    assert_int_equal(state.fullmove_number, 1);
    assert_int_equal(state.repetitions, 1);
    assert_int_equal(state.max_repetitions, 1);
    assert_int_equal(state.royal[FOURFOLD_WHITE], square_named("e1"));
    assert_int_equal(state.royal[FOURFOLD_BLACK], square_named("e8"));
    assert_int_equal(state.royal[2], FOURFOLD_NO_SQUARE);
    assert_true(state.two_player);
}

TEST(the_move_number_goes_up_after_black_moves)
{
    fourfold_game *game = game_after("start", "Nc3");
    assert_int_equal(game_state(game).fullmove_number, 1);
    assert_int_equal(game_state(game).turn, FOURFOLD_BLACK);
    play(game, "Nc6");
    assert_int_equal(game_state(game).fullmove_number, 2);
    assert_int_equal(fourfold_game_plies(game), 2);
}

TEST(only_captures_and_pawn_moves_reset_the_clock)
{
    const char *fen = "r3k3/7p/8/8/8/8/6P1/R3K2R w KQ - 7 30";
    assert_int_equal(game_state(game_after(fen, "Rb1")).halfmove_clock, 8);
    assert_int_equal(game_state(game_after(fen, "O-O")).halfmove_clock, 8);
    assert_int_equal(game_state(game_after(fen, "g3")).halfmove_clock, 0);
    assert_int_equal(game_state(game_after(fen, "Rxa8+")).halfmove_clock, 0);
}

TEST(large_counters_are_kept)
{
    assert_fen(game_after("4k3/8/8/8/8/8/8/R3K3 b - - 3 70000", "Kd7"),
               "8/3k4/8/8/8/8/8/R3K3 w - - 4 70001");
    assert_int_equal(game_state(new_game("4k3/8/8/8/8/8/8/R3K3 b - - 300 400")).halfmove_clock,
                     300);
}

TEST(the_board_can_be_read_square_by_square)
{
    const fourfold_position *position = new_position("start");
    fourfold_piece queen = fourfold_position_piece(position, square_named("d8"));
    assert_int_equal(queen.letter, 'Q');
    assert_int_equal(queen.owner, FOURFOLD_BLACK);
    assert_false(queen.dead);
    assert_int_equal(fourfold_position_piece(position, square_named("d4")).letter, 0);
    assert_int_equal(fourfold_position_piece(position, square_named("i1")).letter, 'x');
    assert_int_equal(fourfold_position_piece(position, square_named("a9")).letter, 'x');
    assert_int_equal(fourfold_position_piece(position, FOURFOLD_NO_SQUARE).letter, 'x');
}

TEST(the_last_move_outlasts_an_action)
{
    fourfold_game *game = new_game("start");
    assert_int_equal(fourfold_game_last_move(game), FOURFOLD_NO_MOVE);
    play(game, "c4 resign");
    assert_int_equal(fourfold_move_from(fourfold_game_last_move(game)), square_named("c2"));
    assert_int_equal(fourfold_move_to(fourfold_game_last_move(game)), square_named("c4"));
    assert_int_equal(fourfold_game_plies(game), 1);
}
