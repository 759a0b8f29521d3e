#include "shuffles.h"
#include "support.h"

static void assert_restored(const fourfold_game *game)
{
    const fourfold_game *restored = loaded(saved(game));
    assert_string_equal(described(fourfold_game_position(restored)),
                        described(fourfold_game_position(game)));
    assert_string_equal(saved(restored), saved(game));
    assert_int_equal(read_clean_game(saved(game))->state.ending, game_state(game).ending);
}

TEST(a_game_in_progress_keeps_its_repetitions)
{
    fourfold_game *game = game_after("start", KINGSIDE_SHUFFLE "Nh3 Nh6 Ng1");
    assert_restored(game);
    assert_lacks(saved(game), "Actions");
    game = loaded(saved(game));
    play(game, "Ng8 claim");
    assert_ending(game, FOURFOLD_THREEFOLD_REPETITION, 0);
}

TEST(actions_go_in_a_tag_and_the_result_follows_them)
{
    static const char *const endings[][3] = {{"resign", "resign:white", "0-1"},
                                             {"resign:black", "resign:black", "1-0"},
                                             {"flag", "flag:white", "0-1"},
                                             {"agree", "agree", "1/2-1/2"},
                                             {"claim", "claim", "1/2-1/2"}};
    for (size_t i = 0; i < COUNT(endings); i++) {
        fourfold_game *game = game_after("start", KINGSIDE_SHUFFLE KINGSIDE_SHUFFLE);
        play(game, endings[i][0]);
        assert_contains(saved(game), printed("[Actions \"%s\"]", endings[i][1]));
        assert_contains(saved(game), printed("[Result \"%s\"]", endings[i][2]));
        assert_restored(game);
    }
}

TEST(every_other_ending_is_restored)
{
    assert_restored(game_after("start", "e4 g5 Nc3 f6 Qh5"));
    assert_restored(game_after("start", repeated(KINGSIDE_SHUFFLE, 4)));
    assert_restored(game_after("start", KINGSIDE_SHUFFLE "Nh3 Nh6 Ng1 claim:Ng8"));
    assert_restored(game_after("7k/8/8/8/8/8/8/KR6 w - - 0 1", "flag"));
    assert_restored(game_after("7k/8/8/8/8/8/8/KR6 b - - 149 99", "Kh7"));
    assert_restored(new_game("k7/8/1Q6/8/8/8/8/7K b - - 0 1"));
}

TEST(the_start_and_the_variant_are_saved)
{
    assert_restored(game_after("960:77", "a4"));
    assert_restored(game_after("960:518", "e4 e5 Nf3 Nf6 Be2 Be7 O-O"));
    assert_contains(saved(game_after("7k/8/8/8/8/8/8/KR6 b - - 4 33", "Kh7")), "33... Kh7");
    assert_lacks(saved(new_game("start")), "FEN");
}

TEST(a_restored_game_can_be_taken_back_to_its_start)
{
    fourfold_game *game = loaded(saved(game_after("start", "e4 c5 agree")));
    play(game, "undo undo undo");
    assert_fen(game, game_fen(new_game("start")));
}

TEST(a_four_player_game_is_restored_too)
{
    assert_restored(game_after("4PC", "h2h3 b7c7 resign m8l8"));
    assert_restored(game_after("4PC", "h2h3 b7c7 resign:green"));
    assert_restored(game_after("4PC", "h2h3 agree"));
}

TEST(unknown_actions_are_none)
{
    assert_ending(loaded("[Actions \"?\"]\n\n1. e4 *"), FOURFOLD_CONTINUE, 0);
}
