#include "support.h"

TEST(the_player_to_move_resigns_unless_one_is_named)
{
    assert_ending(game_after("start", "resign"), FOURFOLD_RESIGNATION, ONLY(FOURFOLD_BLACK));
    assert_ending(game_after("start", "d4 resign"), FOURFOLD_RESIGNATION, ONLY(FOURFOLD_WHITE));
    assert_ending(game_after("start", "resign:black"), FOURFOLD_RESIGNATION, ONLY(FOURFOLD_WHITE));
}

TEST(it_leaves_the_board_and_takes_away_the_moves)
{
    fourfold_game *game = game_after("start", "d4");
    const char *fen = game_fen(game);
    assert_int_equal(fourfold_game_resign(game, FOURFOLD_WHITE, NULL), FOURFOLD_OK);
    assert_ending(game, FOURFOLD_RESIGNATION, ONLY(FOURFOLD_BLACK));
    assert_fen(game, fen);
    assert_moves_from(game, "d7", "");
    assert_refused(game, "d5", FOURFOLD_ILLEGAL_MOVE, "has ended");
}

TEST(resigning_to_a_bare_king_is_a_draw)
{
    const char *fen = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
    assert_ending(game_after(fen, "resign:white"), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    assert_ending(game_after(fen, "resign:black"), FOURFOLD_RESIGNATION, ONLY(FOURFOLD_WHITE));
}

TEST(only_white_and_black_can_resign)
{
    fourfold_game *game = new_game("start");
    assert_int_equal(fourfold_game_resign(game, FOURFOLD_YELLOW, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_game_resign(game, -2, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_not_equal(fourfold_game_step(game, "resign:green", NULL, NULL), FOURFOLD_OK);
    assert_int_not_equal(fourfold_game_step(game, "resign:", NULL, NULL), FOURFOLD_OK);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}
