#include "same.h"

#define BLACK_MATES "1. g4 e6 2. f4 Qh4# "

TEST(a_result_that_contradicts_the_board_is_a_warning)
{
    static const char *const wrong[] = {"1-0", "1/2-1/2"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        const Judged *game =
            read_game(printed("[Result \"%s\"] " BLACK_MATES "%s", wrong[i], wrong[i]));
        assert_warned(game, FOURFOLD_RESULT_MISMATCH, wrong[i]);
        assert_int_equal(game->state.ending, FOURFOLD_CHECKMATE);
    }
    read_clean_game("[Result \"0-1\"] " BLACK_MATES "0-1");
    assert_warned(read_game("[FEN \"k7/8/1Q6/8/8/8/8/7K b - -\"] [Result \"1-0\"] 1-0"),
                  FOURFOLD_RESULT_MISMATCH, "stalemate");
    assert_warned(read_game(BLACK_MATES "1-0"), FOURFOLD_RESULT_MISMATCH, "");
}

TEST(so_is_a_result_token_that_contradicts_the_tag)
{
    assert_warned(read_game("[Result \"1-0\"] 1. e4 0-1"), FOURFOLD_RESULT_MISMATCH, "");
}

TEST(a_result_that_the_board_does_not_show_is_not)
{
    assert_int_equal(read_clean_game("[Result \"1-0\"] 1. e4 1-0")->state.ending,
                     FOURFOLD_CONTINUE);
}

TEST(play_past_an_automatic_draw_goes_on_with_one_warning)
{
    const char *shuffles = repeated("Nc3 Nc6 Nb1 Nb8\n", 4);
    assert_int_equal(read_clean_game(shuffles)->state.ending, FOURFOLD_FIVEFOLD_REPETITION);
    const Judged *game = read_game(printed("%s%se4 1-0", shuffles, shuffles));
    assert_warned(game, FOURFOLD_PLAYED_ON, "");
    assert_place(&game->warnings[0], 5, 1);
    assert_int_equal(game->plies, 33);
    assert_int_equal(game->state.ending, FOURFOLD_CONTINUE);

    assert_warned(read_game("[FEN \"7k/8/8/8/8/8/8/KR6 w - - 149 99\"] Rb2 Kh7 Rb3 *"),
                  FOURFOLD_PLAYED_ON, "");
    assert_warned(read_game("[FEN \"7k/8/8/8/8/8/r7/KN6 w - -\"] Kxa2 Kh7 Nc3 *"),
                  FOURFOLD_PLAYED_ON, "");
}

TEST(a_game_that_played_on_can_be_loaded_and_continued)
{
    fourfold_game *game = loaded(printed("%se4 *", repeated("Nc3 Nc6 Nb1 Nb8 ", 5)));
    play(game, "e5");
    assert_int_equal(fourfold_game_plies(game), 22);
}

TEST(a_wrong_four_player_mark_is_a_warning_and_is_written_right)
{
    const Judged *game = read_game(replaced(PGN4_GAME, "m7+", "m7"));
    assert_warned(game, FOURFOLD_MARK_MISMATCH, "Qg1xm7");
    assert_place(&game->warnings[0], 6, 4);
    assert_string_equal(game->written, read_game(PGN4_GAME)->written);
}

TEST(strict_makes_the_first_warning_the_error)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.strict = true;
    Reading reading = read_games_with("1. e4 -- 2. d4 *\n" BLACK_MATES "1-0\n" PGN_GAME,
                                      (ReadingWay){.options = &options});
    assert_error(&reading.games[0].error, FOURFOLD_NULL_MOVE, "");
    assert_int_equal(reading.games[0].warning_count, 0);
    assert_error(&reading.games[1].error, FOURFOLD_RESULT_MISMATCH, "");
    assert_int_equal(reading.games[2].error.code, FOURFOLD_OK);
}

TEST(an_open_result_on_one_side_only_is_a_mismatch)
{
    assert_warned(read_game("[Result \"1-0\"]\n\n1. e4 e5 *"), FOURFOLD_RESULT_MISMATCH, "1-0");
    assert_warned(read_game("[Result \"*\"]\n\n1. e4 e5 0-1"), FOURFOLD_RESULT_MISMATCH, "0-1");
}
