/* A comment that has lost its `}` costs its own game, however the next ones are laid out. */
#include "support.h"

#define CUT_GAME "[Event \"a\"]\n\n1. e4 { [%clk 0:0"

static void assert_only_first_lost(const char *text, size_t count)
{
    for (size_t chunk_bytes = 0; chunk_bytes < 2; chunk_bytes++) {
        Reading reading = read_games_with(text, (ReadingWay){.chunk_bytes = chunk_bytes});
        assert_int_equal(reading.count, count);
        assert_error(&reading.games[0].error, FOURFOLD_TRUNCATED, "never closed");
        for (size_t i = 1; i < count; i++) {
            assert_accepted(reading.games[i].error.code, &reading.games[i].error, text);
            assert_int_equal(reading.games[i].plies, 2);
        }
    }
}

TEST(the_next_game_needs_no_blank_line)
{
    static const char *const games[] = {
        "\n[Event \"b\"]\n1. d4 {x} d5 *",
        "[Event \"b\"]\r\n[Site \"s\"]\r\n\r\n1. d4 {x} d5 *\r\n",
        "\n[White \"w\"]\n[Black \"b\"]\n\n{x} 1. d4 d5 *\n",
        "\n[Variant \"FFA\"]\n\n1. j2-j3 {x} .. b7-c7",
        "\n\n    [Event \"b\"]\n\n    1. d4 {x} d5 *",
        "\n\t[Event \"b\"]\n\t1. d4 {x} d5 *",
        "\n[Event \"b\"]\n1. d4 d5 *",
        "\n\n  [Event \"b\"]\n\n  1. d4 d5 *",
    };
    for (size_t i = 0; i < COUNT(games); i++) {
        assert_only_first_lost(printed("%s%s", CUT_GAME, repeated(games[i], 3)), 4);
    }
}

TEST(the_end_of_a_long_file_is_not_waited_for)
{
    const char *game = "\n[White \"w\"]\n[Black \"b\"]\n1. d4 d5 *";
    Reading reading = read_games(printed("%s%s}", CUT_GAME, repeated(game, 3000)));
    assert_int_equal(reading.count, 3001);
}

TEST(every_game_may_have_lost_one)
{
    assert_int_equal(read_games(repeated("[Event \"a\"] 1. e4 {x\n", 50)).count, 50);
}

TEST(a_move_that_may_have_been_swallowed_is_pointed_out)
{
    static const char *const texts[] = {
        CUT_GAME " [Event \"b\"] 1. d4 {x} d5 *",
        CUT_GAME "\n\n [Event \"b\"]\n\n1. d4 {x} d5 *",
        CUT_GAME "\n\n1. d4 {x} d5 *",
        "1. e4 {open\n1. d4 {x} d5 *",
        "1. e4 {open\n\n1. d4 {x} d5 *",
        "1. f3 e5 2. g4 { [%clk 0:01:00] 2... Qh4# { [%clk 0:00:59] } 0-1",
        "1. Nf3 {a Nf6 Ng1 {b} Nc6 *",
        "1. h2-h3 { clock=1 .. b7-c7 { clock=2 }"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        assert_warned(read_game(texts[i]), FOURFOLD_STRAY_TEXT, "lost its }");
    }
}

TEST(a_comment_may_quote_a_game)
{
    assert_int_equal(read_clean_game(CUT_GAME "\n[Event \"b\"]\n\n1. d4 d5 * } e5 *")->plies, 2);
    assert_int_equal(read_clean_game(CUT_GAME " { \n[Event \"b\"]\n1. d4 } e5 *")->plies, 2);
}

TEST(a_written_comment_never_looks_unclosed)
{
    const char *comment = "[Event \"b\"] 1. d4 {x d5 {y";
    fourfold_tree *tree = new_tree("1. e4 e5 *");
    fourfold_node e4 = fourfold_tree_next(tree, FOURFOLD_ROOT);
    assert_int_equal(fourfold_tree_set_comment(tree, e4, comment), FOURFOLD_OK);
    assert_string_equal(fourfold_tree_comment(new_tree(written(tree, 0)), e4, false, 0), comment);
}

#define QUOTATION "{see [White \"x\"] [Black \"y\"] 1. d4 {one {two {three}"

TEST(a_quotation_whose_tags_begin_no_line_may_hold_braces)
{
    static const char *const texts[] = {
        "[Event \"a\"]\n\n1. e4 " QUOTATION " e5 *",
        "[Event \"a\"]\n\n" QUOTATION " 1. e4 e5 *",
        QUOTATION "\n\n[Event \"a\"]\n\n1. e4 e5 *",
        "[Event \"a\"]\n\n1. e4 e5 *\n\n" QUOTATION,
        "[Variant \"FFA\"]\n\n1. j2-j3 " QUOTATION " .. b7-c7",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        Reading reading = read_games(texts[i]);
        assert_int_equal(reading.count, 1);
        assert_accepted(reading.games[0].error.code, &reading.games[0].error, texts[i]);
        assert_int_equal(reading.games[0].plies, 2);
    }
    assert_warned(read_game(texts[0]), FOURFOLD_STRAY_TEXT, "lost its }");
}

TEST(a_lost_brace_costs_no_other_game_in_a_file_of_one_line)
{
    const char *text = "[Event \"a\"] 1. e4 { x [Event \"b\"] 1. d4 * [Event \"c\"] 1. c4 {y} *";
    assert_int_equal(read_games(text).count, 3);
}
