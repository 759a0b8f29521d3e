/* Atomic: explosions. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_ATOMIC, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_ATOMIC, "start", 4, 197326);
    assert_perft(FOURFOLD_ATOMIC, "8/8/8/8/8/8/2k5/rR4KR w HB - 0 1", 5, 1603055);
}

TEST(a_capture_spares_only_the_pawns_around_it)
{
    fourfold_game *game = GAME("start", "Nf3 a6 Ne5 a5");
    assert_notation(game, "e5f7", "Nxf7#");
    play(game, "Nxf7");
    assert_fen(game, "rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3");
    assert_ending(game, FOURFOLD_KING_EXPLODED, WHITE_WINS);
}

TEST(ones_own_king_may_not_be_blown_up)
{
    fourfold_game *game = GAME("4k3/8/8/8/8/8/R2b4/4K3 w - -", "");
    assert_forbidden(game, "Rxd2", "that would blow up your own king");
    assert_forbidden(game, "Kxd2", "a king cannot capture");
    assert_forbidden(game, "Ra3", "is in check from the bishop on d2");
}

TEST(blowing_up_the_other_king_answers_a_check)
{
    assert_ending(GAME("3nk3/8/8/8/8/8/3R4/r3K3 w - -", "Rxd8"), FOURFOLD_KING_EXPLODED,
                  WHITE_WINS);
}

TEST(kings_that_touch_are_in_no_check)
{
    fourfold_game *game = GAME("8/8/8/8/8/8/4k3/q3K3 w - -", "");
    assert_int_equal(game_state(game).in_check, 0);
    assert_moves_from(game, "e1", "e1d1 e1d2 e1f1 e1f2");
}

TEST(the_castled_rook_may_shield_the_king)
{
    assert_notation(GAME("8/8/8/8/8/8/4k3/R3K2r w Q -", ""), "e1c1", "O-O-O");
}

TEST(a_lone_rook_cannot_beat_a_bare_king)
{
    assert_ending(GAME("4k3/8/8/8/8/8/8/R3K3 w - -", ""), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    assert_ending(GAME("4k2q/8/8/8/8/8/8/N3K3 w - -", "flag:black"), FOURFOLD_TIMEOUT, WHITE_WINS);
}
