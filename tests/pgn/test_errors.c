#include "same.h"

#include <string.h>

/* The middle game of three is rejected, and its neighbours are not disturbed. */
static const Judged *rejected(const char *text, fourfold_status code, const char *part)
{
    Reading reading = read_games(printed("%s\n%s\n\n%s", PGN_GAME, text, PGN4_GAME));
    if (reading.count != 3) {
        fail_with("expected three games, got:\n%s", reading_summary(reading));
    }
    assert_string_equal(reading.games[0].written, read_game(PGN_GAME)->written);
    assert_string_equal(reading.games[2].written, read_game(PGN4_GAME)->written);
    assert_error(&reading.games[1].error, code, part);
    return &reading.games[1];
}

TEST(judging_stops_at_the_bad_token)
{
    const Judged *game = rejected(replaced(PGN_GAME, "Bb5", "Mb5"), FOURFOLD_BAD_MOVE, "Mb5");
    assert_place(&game->error, 12, 23);
    assert_int_equal(game->error.offset, strlen(PGN_GAME "\n" PGN_TAGS "\n") + 22);
    assert_int_equal(game->plies, 4);
    assert_string_equal(game->fen, game_fen(game_after("start", "e4 c6 Nf3 d5")));
    assert_lacks(game->written, "b5");
}

TEST(each_kind_of_bad_move_has_its_code)
{
    rejected(PGN_TAGS "1. d4 d5 2. Nf3 Nf6 3. Nd2 *", FOURFOLD_AMBIGUOUS_MOVE, "Nd2");
    rejected(PGN_TAGS "1. d4 e6 2. Nc3 Bb4 3. Ne4 *", FOURFOLD_ILLEGAL_MOVE, "pinned");
    rejected(PGN_TAGS "1. a4 b5 2. axb5 Na6 3. bxa6 Bb7 4. axb7 h6 5. b8 *", FOURFOLD_ILLEGAL_MOVE,
             "promot");
    rejected(PGN_TAGS "1. f3 e5 2. g4 Qh4# 3. a3 *", FOURFOLD_ILLEGAL_MOVE, "a3");
    rejected(PGN4_TAGS "1. h2-h3 .. g13-g12", FOURFOLD_ILLEGAL_MOVE, "it is Blue's turn");
    rejected(PGN4_TAGS "1. h2-h15", FOURFOLD_BAD_MOVE, "h2-h15");
}

TEST(no_character_is_dropped)
{
    static const char *const strays[] = {")", "}", "]", "\"", "@", "e5x", "e5e", "\u00e9", "1-1"};
    for (size_t i = 0; i < COUNT(strays); i++) {
        rejected(printed(PGN_TAGS "1. e4 %s e6 *", strays[i]), FOURFOLD_BAD_MOVE, "");
    }
}

TEST(a_variation_is_judged_too)
{
    const Judged *game =
        rejected(PGN_TAGS "\n1. e4 e5 (1... c5 2. Ke3) *", FOURFOLD_ILLEGAL_MOVE, "Ke3");
    assert_place(&game->error, 12, 22);
    rejected(PGN_TAGS "\n(1. d4) 1. e4 *", FOURFOLD_BAD_MOVE, "variation");
}

TEST(columns_count_characters)
{
    assert_place(&read_game("1. e4 {\u00e9\u4e2d}\tKe7")->error, 1, 12);
    assert_place(&read_game("1. e4 {\xe9\xa9}\tKe7")->error, 1, 12);
    assert_place(&read_game(BYTE_ORDER_MARK "1. e4 Ke7")->error, 1, 7);
    assert_place(&read_games("1. e4 * 1. e4 Ke7").games[1].error, 1, 15);
    assert_place(&read_game("1. e4\r\n\r\n Ke7")->error, 3, 2);
}

TEST(what_is_never_closed_costs_one_game)
{
    assert_place(&rejected(PGN_TAGS "\n1. e4 {open e5 *", FOURFOLD_TRUNCATED, "")->error, 12, 7);
    rejected(PGN_TAGS "\n1. e4 (1. d4 d5 *", FOURFOLD_TRUNCATED, "");
    rejected(PGN_TAGS "\n1. e4 (1. d4 {d5", FOURFOLD_TRUNCATED, "");
    rejected(PGN4_TAGS "\n1. h2-h3 { clock=1", FOURFOLD_TRUNCATED, "");
    rejected(PGN4_TAGS "\n1. h2-h3 (1. h2-h4", FOURFOLD_TRUNCATED, "");
    rejected("[Event \"open\n[Site \"S\"]\n\n1. e4 *", FOURFOLD_TRUNCATED, "tag");
    rejected("[Event \"E\"]\n[Site \"open\n\n1. e4 *", FOURFOLD_TRUNCATED, "tag");
    rejected("[GameNr \"1\"]\n[StartFen4 \"R-0,0,0,0-\n\n1. h2-h3", FOURFOLD_TRUNCATED, "tag");
}

TEST(a_tag_that_the_next_game_cuts_off_costs_one_game)
{
    static const char *const cuts[] = {
        "[",          "[Ev",          "[Event \"",
        "[Event \"a", "[Event \"a\"", "[Site \"s\"]\n[TimeControl \"10+0."};
    for (size_t i = 0; i < COUNT(cuts); i++) {
        Reading reading = read_games(printed("%s\n%s%s", PGN4_GAME, cuts[i], PGN_GAME));
        assert_int_equal(reading.count, 3);
        assert_string_equal(reading.games[0].written, read_game(PGN4_GAME)->written);
        assert_error(&reading.games[1].error, FOURFOLD_TRUNCATED, "tag");
        assert_string_equal(reading.games[2].written, read_game(PGN_GAME)->written);
    }
}

TEST(a_garbled_first_tag_costs_its_own_game)
{
    static const char *const tags[] = {"[Va$riant \"Teams\"]", "[{Variant \"Teams\"]",
                                       "[Var]iant \"Teams\"]", "[Var iant \"Teams\"]",
                                       "[Variant *\"Teams\"]"};
    for (size_t i = 0; i < COUNT(tags); i++) {
        Reading reading = read_games(printed("%s\n%s\n\n1. h2-h4\n", PGN4_GAME, tags[i]));
        assert_int_equal(reading.count, 2);
        assert_string_equal(reading.games[0].written, read_game(PGN4_GAME)->written);
        assert_error(&reading.games[1].error, FOURFOLD_BAD_TAG, "tag");
    }
}

TEST(a_fragment_leaves_the_finished_game_before_it_alone)
{
    rejected("12. Nf6 Nc6 13. Bb5 0-1", FOURFOLD_ILLEGAL_MOVE, "Nf6");
    assert_int_equal(read_games("[Event \"a\"] 1. e4 1-0\n2. Nf6 0-1").games[0].error.code,
                     FOURFOLD_OK);
    assert_int_equal(read_clean_game("[Event \"a\"] 1. e4 (1. f3 0-1\n\n) 1... e5 *\n\n*")->plies,
                     2);
    assert_error(&read_game("1. e4 1-0 e5")->error, FOURFOLD_BAD_MOVE, "follows the result");
}

TEST(a_pgn_that_stops_in_its_moves_short_of_its_result_is_truncated)
{
    static const char *const cuts[] = {"1.",        "1. e4 e5", "1. e4 e5 ",
                                       "1. e4 {a}", "1. e4 Nc", "1. e4 0-"};
    for (size_t i = 0; i < COUNT(cuts); i++) {
        assert_error(&read_game(printed("[Result \"0-1\"]\n\n%s", cuts[i]))->error,
                     FOURFOLD_TRUNCATED, "cut off");
    }
    static const char *const whole[] = {"", "1. e4 e5\n", "1. e4 e5 0-1", "1. f3 e5 2. g4 Qh4#",
                                        "[Actions \"resign:white\"] 1. e4"};
    for (size_t i = 0; i < COUNT(whole); i++) {
        read_clean_game(printed("[Result \"0-1\"]%s", whole[i]));
    }
    read_clean_game("[Result \"*\"] 1. e4");
}

TEST(each_of_three_tags_ends_an_open_comment)
{
    static const char *const names[] = {"Event", "GameNr", "Variant"};
    for (size_t i = 0; i < COUNT(names); i++) {
        assert_int_equal(read_games(printed("1. e4 {a\r\n \r\n[%s \"x\"]\r\n{b}", names[i])).count,
                         2);
    }
}

TEST(a_file_may_be_cut_off_anywhere_in_a_tag_or_comment)
{
    const char *text = "[Event \"E\"]\n[Site \"S\"]\n\n1. e4 {good} *";
    for (size_t length = 1; length < strlen(text); length++) {
        bool is_inside =
            length < 11 || (length > 12 && length < 22) || (length > 30 && length < 36);
        Reading reading = read_games_with(text, (ReadingWay){.length = length});
        assert_int_equal(reading.count, 1);
        if (is_inside) {
            assert_error(&reading.games[0].error, FOURFOLD_TRUNCATED, "");
        }
    }
}

TEST(a_message_holds_no_control_characters_and_is_never_cut_inside_one)
{
    assert_lacks(read_game("1. e4 a\x1b[2J")->error.message, "\x1b");
    assert_lacks(read_game("[Variant \"\x07\xc2\x9b\"] *")->error.message, "\xc2\x9b");
    for (int shift = 0; shift < 3; shift++) {
        const char *message =
            read_game(printed("1. e4 %.*s%s", shift, "zz", repeated("\u4e2d", 200)))->error.message;
        fourfold_buffer valid = {0};
        fourfold_buffer_append_utf8(&valid, message, strlen(message));
        assert_string_equal(take_text(&valid), message);
    }
}

TEST(a_nul_byte_hides_nothing)
{
    static const char text[] = "1. e4 \0 Ke7 *";
    Reading reading = read_games_with(text, (ReadingWay){.length = sizeof text - 1});
    assert_int_not_equal(reading.games[0].error.code, FOURFOLD_OK);

    static const char inside[] = "[A \"b\0c\"] 1. e4 {d\0e} *";
    reading = read_games_with(inside, (ReadingWay){.length = sizeof inside - 1});
    assert_contains(reading.games[0].tags, "c\n");
    assert_contains(replaced(reading.games[0].written, " }", "}"), "e}");
}

TEST(a_nag_beyond_the_range_is_named_as_one)
{
    assert_error(&read_game("1. e4 $256 *")->error, FOURFOLD_BAD_MOVE, "$256 is not a NAG");
}
