#include "shuffles.h"
#include "support.h"

static void assert_undone(const char *start, const char *before, const char *step)
{
    fourfold_game *game = game_after(start, before);
    const char *expected = described(fourfold_game_position(game));
    size_t plies = fourfold_game_plies(game);
    play(game, step);
    assert_int_equal(fourfold_game_undo(game, NULL), FOURFOLD_OK);
    assert_string_equal(described(fourfold_game_position(game)), expected);
    assert_int_equal(fourfold_game_plies(game), plies);
}

TEST(every_kind_of_move_can_be_taken_back)
{
    static const char *const moves[] = {"O-O", "O-O-O", "axb6", "gxh8=N", "Rxh8+", "Ke2"};
    for (size_t i = 0; i < COUNT(moves); i++) {
        assert_undone("r3k2r/1p4P1/8/P7/8/8/8/R3K2R b KQkq - 9 20", "b5", moves[i]);
    }
}

TEST(every_action_can_be_taken_back)
{
    static const char *const actions[] = {"resign", "resign:black", "flag", "agree", "claim"};
    for (size_t i = 0; i < COUNT(actions); i++) {
        assert_undone("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE, actions[i]);
    }
}

TEST(a_claim_goes_back_with_the_move_that_it_named)
{
    assert_undone("start", KINGSIDE_SHUFFLE "Nh3 Nh6 Ng1", "claim:Ng8");
}

TEST(the_repetition_history_comes_back)
{
    assert_undone("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE, "d4");
    assert_ending(game_after("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE
                             "d4 d5 undo undo " KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE),
                  FOURFOLD_FIVEFOLD_REPETITION, 0);
}

TEST(a_position_that_was_taken_back_does_not_count)
{
    const fourfold_game *game = game_after("start", "Nh3 undo Nh3 undo Nh3");
    assert_int_equal(game_state(game).max_repetitions, 1);
}

TEST(the_start_cannot_be_taken_back)
{
    assert_refused(game_after("start", "e4 undo"), "undo", FOURFOLD_ILLEGAL_MOVE, "");
}
