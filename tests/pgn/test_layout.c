#include "same.h"

static const char *const files[] = {PGN_GAME "\n" PGN_GAME, PGN4_GAME "\n" PGN4_GAME,
                                    PGN4_GAME "\n" PGN_GAME "\n" PGN4_GAME};

TEST(white_space_does_not_matter)
{
    static const char *const changes[][2] = {
        {"\n\n", "\n"},   {"\n\n", "\n\n\n\n"}, {"\n", "\n\n"}, {"\n", " "},   {"\n", " \t\n"},
        {"\n", "\n    "}, {"]\n", "]"},         {" ", "  "},    {" ", "\t"},   {" ", "\u00a0"},
        {"[", "[ "},      {"\"]", "\" ]"},      {" \"", "\""},  {"1. ", "1."}, {"2. ", "\n2.\n"}};
    for (size_t file = 0; file < COUNT(files); file++) {
        for (size_t i = 0; i < COUNT(changes); i++) {
            assert_same_games(replaced(files[file], changes[i][0], changes[i][1]), files[file]);
        }
    }
}

TEST(text_before_the_first_game_is_no_game)
{
    static const char *const preambles[] = {"Games of the spring season\n\n",
                                            "{ Sent by post }\n",
                                            "; a remark\n",
                                            "% an escape\n",
                                            "\n\n  \n",
                                            "Round 1 (of 9), 2024\n----------\n"};
    for (size_t file = 0; file < COUNT(files); file++) {
        for (size_t i = 0; i < COUNT(preambles); i++) {
            Reading messy = read_games(printed("%s%s", preambles[i], files[file]));
            Reading clean = read_games(files[file]);
            assert_int_equal(messy.count, clean.count);
            assert_accepted(messy.games[0].error.code, &messy.games[0].error, preambles[i]);
            assert_string_equal(messy.games[0].tags, clean.games[0].tags);
            assert_string_equal(messy.games[0].fen, clean.games[0].fen);
        }
    }
}

TEST(text_between_games_or_after_them_is_kept_with_a_warning)
{
    Reading reading = read_games(PGN_GAME "\nRound two\n\n" PGN_GAME PGN_GAME "\nThe end\n");
    assert_int_equal(reading.count, 3);
    assert_warned(&reading.games[1], FOURFOLD_STRAY_TEXT, "Round two");
    assert_contains(reading.games[1].written, "{Round two}");
    assert_warned(&reading.games[2], FOURFOLD_STRAY_TEXT, "The end");
    assert_contains(reading.games[2].written, "{The end}");
}

TEST(an_empty_file_has_no_games)
{
    assert_int_equal(read_games("").count, 0);
    assert_int_equal(read_games(" \r\n\n\t").count, 0);
}

TEST(the_result_token_may_be_missing)
{
    assert_same_games(replaced(files[0], " *\n", "\n"), files[0]);
    assert_same_games("[Result \"1-0\"]\n\n1. e4\n", "[Result \"1-0\"]\n\n1. e4 1-0\n");
}

TEST(a_draw_may_be_written_short)
{
    assert_same_games("[Result \"1/2-1/2\"] 1. e4 1/2\n[Event \"B\"] 1. d4 \u00bd-\u00bd",
                      "[Result \"1/2-1/2\"] 1. e4 1/2-1/2\n[Event \"B\"] 1. d4 1/2-1/2");
    assert_string_equal(movetext("[Result \"1/2\"] 1. e4 1/2", 0), "1. e4 1/2-1/2");
}

TEST(tags_that_begin_again_start_the_next_game)
{
    static const char *const tags[] = {PGN_TAGS, PGN4_TAGS};
    for (size_t i = 0; i < COUNT(tags); i++) {
        Reading reading = read_games(printed("%s%s\n%s", tags[i], tags[i], tags[i]));
        assert_int_equal(reading.count, 3);
        for (size_t game = 0; game < reading.count; game++) {
            assert_int_equal(reading.games[game].error.code, FOURFOLD_OK);
            assert_int_equal(reading.games[game].plies, 0);
            assert_string_equal(reading.games[game].tags, read_game(tags[i])->tags);
        }
    }
}

TEST(a_result_needs_no_space_before_it)
{
    static const char *const games[] = {"1. Nf3", "1. e4 f6 2. Qh5+",
                                        "1. g3 a6 2. Bg2 a5 3. Nf3 a4 4. O-O"};
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "\u00bd-\u00bd"};
    for (size_t i = 0; i < COUNT(games) * COUNT(results); i++) {
        const char *text =
            printed("%s|%s 1. d4 *", games[i / COUNT(results)], results[i % COUNT(results)]);
        assert_same_games(replaced(text, "|", ""), replaced(text, "|", " "));
    }
}

TEST(a_game_may_be_only_a_result)
{
    assert_same_games("* 1. d4 d5 0-1 1. c4 *", "[Event \"?\"] * 1. d4 d5 0-1 1. c4 *");
}

TEST(commas_and_the_signs_of_scid_are_no_moves)
{
    assert_same_games("1. e4, e5,2. Nf3, {a} *", "1. e4 e5 2. Nf3 {a} *");
    assert_same_games("1. e4 N e5! D (RR 1... c5 D) 2. d4 {a} D d5 *",
                      "1. e4 $146 e5! $201 ($145 1... c5 $201) 2. d4 {a} $201 d5 *");
    assert_int_equal(read_game("1. N f3 *")->error.code, FOURFOLD_BAD_MOVE);
    assert_int_equal(read_game("1. e4 e5 2 D f3 *")->error.code, FOURFOLD_BAD_MOVE);
}

TEST(a_doubled_line_of_moves_is_no_game_in_silence)
{
    Reading reading = read_games("[Event \"E\"]\n\n1. e4 e5 *\n1. e4 e5 *\n");
    assert_int_equal(reading.count, 2);
    assert_int_equal(reading.games[0].warnings[0].code, FOURFOLD_OK);
    assert_warned(&reading.games[1], FOURFOLD_STRAY_TEXT, "no tags");
}

TEST(games_need_no_tags)
{
    Reading reading = read_games("1. e4 e5 1-0\n\n1. d4 *\n1. c4 c5 2. g3 0-1 1. Nf3");
    static const size_t plies[] = {2, 1, 3, 1};
    assert_int_equal(reading.count, COUNT(plies));
    for (size_t i = 0; i < COUNT(plies); i++) {
        assert_int_equal(reading.games[i].plies, plies[i]);
    }
    assert_int_equal(read_clean_game("e4 e5 Nf3")->plies, 3);
    assert_int_equal(read_clean_game(PGN4_MOVES)->board, FOURFOLD_BOARD_14);
}

TEST(games_with_neither_tags_nor_results_begin_at_their_first_moves)
{
    assert_same_games(
        "1. e4 e5\n1.d4 d5 {a\n1. c4}\r\n\r\n1. Nf3 (\n1. g3)\n1... d5\n1. b3\n1. ... e5",
        "1. e4 e5 * 1. d4 d5 {a 1. c4} * 1. Nf3 (1. g3) d5 * 1. b3 e5 *");
    assert_int_equal(read_games(PGN4_MOVES "\n\n" PGN4_MOVES).count, 2);
}

TEST(after_a_game_with_tags_that_takes_a_blank_line)
{
    static const char *const breaks[] = {"\n\n", "\r\n\r\n", "\r\r", "\n \n\n"};
    for (size_t i = 0; i < COUNT(breaks); i++) {
        assert_same_games(replaced("[Event \"E\"]|1. e4 (|1. c4)|e5|1. d4 d5 *", "|", breaks[i]),
                          "[Event \"E\"] 1. e4 (1. c4) e5 * 1. d4 d5 *");
    }
    assert_int_equal(read_clean_game("[Event \"E\"]\n\n1. e4\n1. e5\n\n1... Nf3 *")->plies, 3);
    assert_int_equal(read_clean_game("[Event \"E\"]\n\n1. Nf3 {a}\n\n1. Nf6 2. g3 *")->plies, 3);
    assert_int_equal(
        read_clean_game("[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 0\"]\n\n0... Kb8\n\n1. Rh2 *")->plies,
        2);
    assert_int_equal(read_games("[Event \"E\"]\n\nA title\n\n1. e4 *").count, 1);
}

TEST(a_first_move_may_be_indented_or_follow_a_byte_order_mark)
{
    assert_same_games(" 1. e4 e5\n\n 1. d4 d5\n" BYTE_ORDER_MARK "1. c4",
                      "1. e4 e5 * 1. d4 d5 * 1. c4 *");
    assert_int_equal(read_games("[Event \"E\"]\n\n1. e4 e5\n\n" BYTE_ORDER_MARK "1. d4").count, 2);
}

TEST(a_joined_utf16_file_is_named_as_such)
{
    static const char text[] = "1. e4 *\n\n\xFF\xFE[\0E\0v\0e\0n\0t\0";
    Reading reading = read_games_with(text, (ReadingWay){.length = sizeof text - 1});
    assert_warned(&reading.games[0], FOURFOLD_STRAY_TEXT, "UTF-16");
}

TEST(a_bad_first_move_does_not_turn_a_game_into_stray_text)
{
    assert_int_equal(read_game("1. Mc3 e5 *")->error.code, FOURFOLD_BAD_MOVE);
}

TEST(a_file_of_prose_is_not_passed_over_in_silence)
{
    assert_int_not_equal(read_game("<html>Not found</html>\n")->error.code, FOURFOLD_OK);
}

TEST(the_format_comes_from_the_content_of_each_game)
{
    Reading reading = read_games(files[2]);
    assert_int_equal(reading.games[0].board, FOURFOLD_BOARD_14);
    assert_int_equal(reading.games[0].variant, FOURFOLD_TEAMS);
    assert_int_equal(reading.games[1].board, FOURFOLD_BOARD_8);
    assert_int_equal(reading.games[1].variant, FOURFOLD_STANDARD);
    assert_int_equal(read_clean_game("1. e2-e4 e7-e5 2. Ng1-f3")->board, FOURFOLD_BOARD_8);
}

TEST(a_result_among_the_tags_invents_no_game)
{
    const char *stray = "[Event \"E\"]\n*\n[Site \"S\"]\n\n1. e4 *\n";
    assert_int_equal(read_games(stray).count, 1);
    assert_int_equal(read_game(stray)->error.code, FOURFOLD_BAD_MOVE);
    assert_int_equal(read_games("[Event \"E\"] 1-0 [White \"W\"] 1. e4 *").count, 1);
    assert_int_equal(read_games("[Event \"E\"]\n*\n[Event \"F\"]\n*\n").count, 2);
    assert_int_equal(read_games("[Site \"S\"] * [Site \"T\"] *").count, 2);
    assert_int_equal(read_games("[Event \"E\"]\n\n*\n[Site \"S\"]\n\n*\n").count, 2);
}
