/* Three-check. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_THREE_CHECK, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_THREE_CHECK, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1", 3, 13410);
}

TEST(the_third_check_wins)
{
    fourfold_game *game = GAME("start", "e4 e5 Bc4 Nc6 Bxf7+ Kxf7 Qh5+ g6");
    assert_int_equal(game_state(game).lives[FOURFOLD_BLACK], 1);
    assert_notation(game, "Qxg6+", "Qxg6#");
    play(game, "Qxg6");
    assert_ending(game, FOURFOLD_THREE_CHECKS, WHITE_WINS);
}

TEST(checks_are_read_as_left_or_as_given)
{
    static const char board[] = "4k3/8/8/8/8/8/8/R3K3 w - -";
    assert_fen(GAME(printed("%s 4 9 +2+0", board), ""), printed("%s 1+3 4 9", board));
    assert_fen(GAME(printed("%s 1+3", board), ""), printed("%s 1+3 0 1", board));
    assert_fen(GAME(board, ""), printed("%s 3+3 0 1", board));
    assert_not_playable(FOURFOLD_THREE_CHECK, printed("%s 5+5 0 1", board), "from 0 to 3");
    assert_not_playable(FOURFOLD_THREE_CHECK, printed("%s 0+0 0 1", board), "both sides");
    assert_bad_position(printed("%s 3+3 0 1", board), "needs the variant 3check");
}

TEST(only_a_bare_king_cannot_win)
{
    assert_ending(GAME("4k3/8/8/8/8/8/8/N3K3 w - -", "flag:black"), FOURFOLD_TIMEOUT, WHITE_WINS);
    assert_ending(GAME("4k3/8/8/8/8/8/8/N3K3 w - -", "flag"), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}
