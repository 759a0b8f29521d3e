#include "same.h"

static const char *const games[][2] = {{PGN_GAME, "e4 "}, {PGN4_GAME, "h2-h3 "}};

static void assert_comment_kept(const char *form, const char *comment)
{
    for (size_t i = 0; i < COUNT(games); i++) {
        const char *text = replaced(replaced(games[i][0], "dxe4 ", "dxe4\n"), games[i][1],
                                    printed("%s%s", games[i][1], form));
        const Judged *game = read_clean_game(text);
        assert_string_equal(game->fen, read_game(games[i][0])->fen);
        const fourfold_tree *tree = new_tree(game->written);
        fourfold_node first = fourfold_tree_next(tree, FOURFOLD_ROOT);
        assert_contains(fourfold_tree_comment(tree, first, false, 0), comment);
    }
}

TEST(a_comment_may_hold_anything_but_its_closing_brace)
{
    assert_comment_kept("{one\n\ntwo}", "two");
    assert_comment_kept("{see\n[Site \"x\"]\n}", "[Site \"x\"]");
    assert_comment_kept("{see\n[Event \"x\"]\n}", "[Event \"x\"]");
    assert_comment_kept("{see\n\n[Event horizon]}", "[Event horizon]");
    assert_comment_kept("{ (a {b ; \" }", "(a {b ; \"");
    assert_comment_kept("{won 1-0 *}", "won 1-0 *");
    assert_comment_kept("{a\n%b}", "%b");
}

TEST(a_semicolon_comments_out_its_line)
{
    assert_comment_kept("; a { (1-0 [\n", "a { (1-0 [");
    assert_comment_kept("; a } e5\n", "e5");
}

TEST(a_percent_sign_escapes_its_line)
{
    assert_comment_kept("\n% a { (1-0 [\n", "a { (1-0 [");
}

TEST(comments_are_kept_wherever_they_stand)
{
    const char *text = "{a} [Event \"E\"] {b} [Site \"S\"] {c} 1. {d} e4 {e} {f} ({g} 1. d4 {h}) "
                       "{i} e5 {j} * {k}";
    const char *out = read_clean_game(text)->written;
    for (int letter = 'a'; letter <= 'k'; letter++) {
        assert_contains(replaced(replaced(out, " ", ""), "\n", ""), printed("{%c}", letter));
    }
}

TEST(variations_nest_and_leave_the_main_line_alone)
{
    const char *text = "1. e4 (1. d4 d5 (1... f5 2. g4) (1... e6) 2. c4) (1. c4) 1... e5 *";
    assert_string_equal(read_clean_game(text)->fen, game_fen(game_after("start", "e4 e5")));
    assert_string_equal(replaced(replaced(movetext(text, 0), "( ", "("), " )", ")"), text);
}

TEST(four_player_variations_open_in_either_way)
{
    const char *fen = read_game(PGN4_GAME)->fen;
    assert_string_equal(
        read_clean_game(replaced(PGN4_GAME, "c7", "c7 ( .. b7-d7 .. h13-h12 )"))->fen, fen);
    assert_string_equal(read_clean_game(replaced(PGN4_GAME, "h3", "h3 (1.. Nj1-i3)"))->fen, fen);
}

TEST(a_result_inside_a_variation_does_not_end_the_game)
{
    assert_int_equal(read_clean_game("1. e4 (1. f3 e5 2. g4 Qh4# 0-1) e5 *")->plies, 2);
}

TEST(a_variation_does_not_count_towards_repetition)
{
    const Judged *game = read_clean_game("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 (3. e4 e5) (3. Nf3 Nf6 4. "
                                         "Ng1 Ng8) Nf6 4. Ng1 Ng8 *");
    assert_int_equal(game->state.repetitions, 3);
    assert_int_equal(game->state.max_repetitions, 3);
}

static fourfold_annotation annotation_of(const char *text)
{
    const fourfold_tree *tree = new_tree(text);
    fourfold_annotation annotation = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(tree, fourfold_tree_next(tree, FOURFOLD_ROOT), &annotation);
    return annotation;
}

TEST(clocks_are_read_in_milliseconds)
{
    assert_int_equal(annotation_of("1. e4 {[%clk 1:02:03]}").clock, 3723000);
    assert_int_equal(annotation_of("1. e4 {a} { [%clk\n0:00:09.4] }").clock, 9400);
    assert_int_equal(annotation_of(PGN4_TAGS "1. h2-h3 { date=2020-01-01 clock=5021 }").clock,
                     5021);
    assert_true(annotation_of("1. e4 {[%clk 0:00:00]}").has_clock);
    assert_false(annotation_of("1. e4 {[%clk soon]}").has_clock);
    assert_false(annotation_of("1. e4 {[%clk 99999999999999999999:00:00]}").has_clock);
}

TEST(evaluations_are_read_in_centipawns_or_moves)
{
    assert_int_equal(annotation_of("1. e4 {[%eval 0.29]}").eval, 29);
    assert_int_equal(annotation_of("1. e4 {[%clk 0:01:00] [%eval -0.5,22]}").eval, -50);
    assert_int_equal(annotation_of("1. e4 {[%eval +3]}").eval, 300);
    fourfold_annotation mate = annotation_of("1. e4 {[%eval #-4]}");
    assert_true(mate.has_mate && !mate.has_eval && !mate.has_clock);
    assert_int_equal(mate.mate, -4);
    assert_false(annotation_of("1. e4 {[%eval 99999999999]}").has_eval);
}
