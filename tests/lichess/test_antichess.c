/* Antichess: forced captures, and kings like other pieces. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_ANTICHESS, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_ANTICHESS, "start", 4, 153299);
    assert_perft(FOURFOLD_ANTICHESS, "8/2p5/8/8/8/8/P7/8 w - -", 13, 30873);
}

TEST(a_capture_is_forced)
{
    fourfold_game *game = GAME("start", "e3 b5");
    assert_forbidden(game, "e4", "a capture is forced, and the bishop on f1 can take on b5");
    assert_moves_from(GAME("8/p7/8/1P6/8/8/8/8 b - -", "a5"), "b5", "b5a6");
}

TEST(a_pawn_may_become_a_king)
{
    fourfold_game *game = GAME("2K5/P7/8/8/8/8/8/7k w - -", "");
    assert_forbidden(game, "a8", "a8=K");
    play(game, "a7a8k Kh2");
    assert_notation(game, "a8b8", "Kab8");
}

TEST(there_is_no_castling_and_no_check)
{
    fourfold_game *game = GAME("4r3/8/8/8/8/8/8/4K2R w K -", "");
    assert_forbidden(game, "O-O", "no right to castle");
    assert_int_equal(game_state(game).in_check, 0);
    assert_int_equal(game_state(game).royal[FOURFOLD_WHITE], FOURFOLD_NO_SQUARE);
}

TEST(having_no_move_wins)
{
    assert_ending(GAME("8/8/8/8/8/8/r7/R7 w - -", "Rxa2"), FOURFOLD_NO_MOVES, BLACK_WINS);
    assert_ending(GAME("8/8/8/p7/P7/8/8/8 w - -", ""), FOURFOLD_NO_MOVES, WHITE_WINS);
}

TEST(bishops_that_never_meet_draw)
{
    assert_ending(GAME("b7/8/8/8/8/8/8/B7 w - -", ""), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}
