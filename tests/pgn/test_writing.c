#include "same.h"

#include <string.h>

#define ANNOTATED "{a} 1. e4! {b} ({c} 1. d4 $14 {d}) e5 2. Nf3 1-0"

static const char *tight(const char *text)
{
    return replaced(replaced(replaced(replaced(text, "( ", "("), " )", ")"), "{ ", "{"), " }", "}");
}

TEST(pgn_is_written_in_export_form)
{
    assert_string_equal(
        read_game("[Annotator \"A\"][Black \"bot-2\"] 1.e2e4 e5 2.Qh5 1-0")->written,
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
        "[White \"?\"]\n[Black \"bot-2\"]\n[Result \"1-0\"]\n[Annotator \"A\"]\n"
        "\n1. e4 e5 2. Qh5 1-0\n\n");
}

TEST(a_fen_gets_its_setup_tag)
{
    const char *text = read_game("[FEN \"7k/8/8/8/8/8/8/KR6 b - - 0 9\"] Kh7 Rb2")->written;
    assert_contains(text, "[SetUp \"1\"]");
    assert_contains(text, "\n\n9... Kh7 10. Rb2 *\n");
}

TEST(lines_of_moves_keep_within_79_columns)
{
    const char *moves = repeated("Nc3 {some words to wrap} Nc6 (Nf6) Nb1 $1 Nb8 ", 3);
    for (const char *line = read_game(moves)->written; *line; line += strcspn(line, "\n") + 1) {
        assert_in_range(strcspn(line, "\n"), 0, 79);
    }
}

TEST(a_command_stays_on_one_line_and_is_wrapped_the_same_twice)
{
    static const char *const comments[] = {
        "[%clk 0:03:00]", "[%clk \n 0:03:00]", "a [%clk\t0:03:00] b",
        "[%clk 0:03:00] [%x \a\a\a\a\a\a\a\a\a\a\a\a\a\a\a\a\a\a\a\a]"};
    for (size_t i = 0; i < COUNT(comments); i++) {
        for (size_t shift = 0; shift < 80; shift++) {
            const char *text =
                read_game(printed("1. e4 {%s} {%s} *", repeated("x", shift), comments[i]))->written;
            assert_contains(text, "[%clk 0:03:00]");
            assert_string_equal(read_game(text)->written, text);
        }
    }
}

TEST(pgn4_is_written_in_the_form_of_the_site)
{
    assert_string_equal(read_game(replaced(PGN4_GAME, "\n", " "))->written, PGN4_GAME "\n");
}

TEST(each_kind_of_annotation_can_be_dropped)
{
    assert_string_equal(tight(movetext(ANNOTATED, 0)),
                        "{a} 1. e4 $1 {b} ({c} 1. d4 $14 {d}) 1... e5 2. Nf3 1-0");
    assert_string_equal(tight(movetext(ANNOTATED, FOURFOLD_WRITE_NO_COMMENTS)),
                        "1. e4 $1 (1. d4 $14) 1... e5 2. Nf3 1-0");
    assert_string_equal(tight(movetext(ANNOTATED, FOURFOLD_WRITE_NO_NAGS)),
                        "{a} 1. e4 {b} ({c} 1. d4 {d}) 1... e5 2. Nf3 1-0");
    assert_string_equal(tight(movetext(ANNOTATED, FOURFOLD_WRITE_NO_VARIATIONS)),
                        "{a} 1. e4 $1 {b} 1... e5 2. Nf3 1-0");
    assert_string_equal(movetext(ANNOTATED, FOURFOLD_WRITE_NO_COMMENTS | FOURFOLD_WRITE_NO_NAGS |
                                                FOURFOLD_WRITE_NO_VARIATIONS),
                        "1. e4 e5 2. Nf3 1-0");
}

static const char *const hostile[] = {"\"] [Forged \"x",
                                      "\\",
                                      "\\\"",
                                      "} 2. Ke2 {",
                                      "}",
                                      "{",
                                      "a\n%b",
                                      "a\rb",
                                      "; 1-0",
                                      "\x1b[2J",
                                      "\xc2\x9b 2J",
                                      "\xff",
                                      "a\n\n[Event \"Forged\"]\n\n1. d4 *",
                                      "a }\n[Event \"Forged\"]",
                                      " ",
                                      ""};

static void assert_still_one_game(const fourfold_tree *tree, const char *original)
{
    const char *text = written(tree, 0);
    const Judged *game = read_clean_game(text);
    assert_string_equal(game->fen, read_game(original)->fen);
    assert_int_equal(fourfold_tree_tag_count(new_tree(text)),
                     fourfold_tree_tag_count(new_tree(read_game(original)->written)));
    assert_string_equal(game->written, text);
    assert_lacks(text, "\x1b");
    assert_lacks(text, "\xc2\x9b");
    assert_lacks(text, "\xff");
}

TEST(a_tag_or_comment_cannot_break_out)
{
    static const char *const games[][2] = {{PGN_GAME, "White"}, {PGN4_GAME, "Red"}};
    for (size_t game = 0; game < COUNT(games); game++) {
        for (size_t i = 0; i < COUNT(hostile); i++) {
            fourfold_tree *tree = new_tree(games[game][0]);
            fourfold_node first = fourfold_tree_next(tree, FOURFOLD_ROOT);
            assert_int_equal(fourfold_tree_set_tag(tree, games[game][1], hostile[i], NULL),
                             FOURFOLD_OK);
            assert_int_equal(fourfold_tree_set_comment(tree, FOURFOLD_ROOT, hostile[i]),
                             FOURFOLD_OK);
            assert_int_equal(fourfold_tree_set_comment(tree, first, hostile[i]), FOURFOLD_OK);
            assert_still_one_game(tree, games[game][0]);
        }
    }
}

static fourfold_tree *random_tree(const char *tags, Random *random)
{
    enum { NODES = 60 };
    fourfold_tree *tree = new_tree(tags);
    fourfold_node nodes[NODES] = {FOURFOLD_ROOT};
    for (size_t count = 1; count < NODES; count++) {
        fourfold_node parent =
            nodes[random_below(random, 3) ? count - 1 : random_below(random, count)];
        if (fourfold_position_legal_moves(fourfold_tree_position(tree, parent), NULL, 0) == 0) {
            parent = FOURFOLD_ROOT;
        }
        const fourfold_position *position = fourfold_tree_position(tree, parent);
        const char *move = notation_of(position, random_move(random, position));
        fourfold_error error;
        assert_accepted(fourfold_tree_add_move(tree, parent, move, &nodes[count], &error), &error,
                        written(tree, 0));
        uint8_t nag = (uint8_t)random_below(random, 256);
        fourfold_tree_set_nags(tree, nodes[count], &nag, random_below(random, 2));
        if (random_below(random, 3) == 0) {
            fourfold_tree_set_comment(tree, nodes[count], printed("note%zu", count));
        }
        fourfold_tree_promote(tree, nodes[1 + random_below(random, count)]);
    }
    return tree;
}

/* Every ply with all that hangs on it, in the order of a walk that visits continuations first. */
static const char *outline(const fourfold_tree *tree)
{
    const char *text = "";
    for (fourfold_node node = FOURFOLD_ROOT; node;) {
        uint8_t nag = 0;
        size_t nags = fourfold_tree_nags(tree, node, &nag, 1);
        const char *comment = fourfold_tree_comment(tree, node, false, 0);
        text = printed("%s %s %zu:%d {%s}", text, fourfold_tree_notation(tree, node), nags, nag,
                       comment ? comment : "");
        fourfold_node next = fourfold_tree_next(tree, node);
        for (; !next && node; node = fourfold_tree_parent(tree, node)) {
            next = fourfold_tree_alternative(tree, node);
            text = printed("%s<", text);
        }
        node = next;
    }
    return text;
}

TEST(nothing_of_a_random_tree_is_lost_and_writing_twice_changes_nothing)
{
    Random random = {5};
    for (int number = 0; number < 40; number++) {
        const fourfold_tree *tree = random_tree(number % 2 ? PGN_TAGS : PGN4_TAGS, &random);
        const char *text = written(tree, 0);
        assert_string_equal(outline(new_tree(text)), outline(tree));
        assert_string_equal(read_game(text)->written, text);
        release_kept();
    }
}

TEST(text_after_the_last_pgn4_is_written_where_it_reads_back)
{
    const char *text = read_game("1. h2-h4 .. R\n\n1. Notes follow\n")->written;
    assert_contains(text, "1. h2-h4 .. R { 1. Notes follow }\n");
    assert_string_equal(read_game(text)->written, text);
}

TEST(text_around_a_pgn_goes_among_its_comments)
{
    const char *once = read_game("% above\n" PGN_TAGS "\n1. e4 (1. d4) *\n\n% below\n")->written;
    assert_int_equal(once[0], '[');
    assert_contains(once, "]\n\n{above} 1. e4 {below} (1. d4) *\n");
    assert_string_equal(read_clean_game(once)->written, once);
}

TEST(a_title_above_a_pgn4_goes_among_its_first_comments)
{
    const char *once = read_clean_game("A title\n" PGN4_TAGS "\n$13 {a} 1. h2-h3")->written;
    assert_contains(once, "$13 { A title } { a } 1. h2-h3");
    assert_string_equal(read_clean_game(once)->written, once);
}
