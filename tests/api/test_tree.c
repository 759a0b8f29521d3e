#include "support.h"

#include <string.h>

#define BRANCHED "1. e4 {best} (1. d4 $1 d5) ({or} 1. c4) 1... e5 *"

static fourfold_node node_after(const fourfold_tree *tree, fourfold_node parent, const char *move)
{
    fourfold_node node = fourfold_tree_next(tree, parent);
    while (node && strcmp(fourfold_tree_notation(tree, node), move) != 0) {
        node = fourfold_tree_alternative(tree, node);
    }
    assert_int_not_equal(node, FOURFOLD_NO_NODE);
    return node;
}

static void assert_written_as(const fourfold_tree *tree, const char *text)
{
    assert_string_equal(written(tree, 0), written(new_tree(text), 0));
}

TEST(a_tree_can_be_walked)
{
    fourfold_tree *tree = new_tree(BRANCHED);
    fourfold_node e4 = fourfold_tree_next(tree, FOURFOLD_ROOT);
    fourfold_node d4 = fourfold_tree_alternative(tree, e4);
    fourfold_node c4 = fourfold_tree_alternative(tree, d4);
    fourfold_node d5 = fourfold_tree_next(tree, d4);
    assert_int_equal(fourfold_tree_alternative(tree, c4), FOURFOLD_NO_NODE);
    assert_int_equal(fourfold_tree_parent(tree, c4), FOURFOLD_ROOT);
    assert_int_equal(fourfold_tree_parent(tree, FOURFOLD_ROOT), FOURFOLD_NO_NODE);
    assert_string_equal(fourfold_tree_notation(tree, FOURFOLD_ROOT), "");
    assert_string_equal(fourfold_tree_notation(tree, d5), "d5");
    assert_int_equal(fourfold_tree_player(tree, d5), FOURFOLD_BLACK);
    assert_int_equal(fourfold_tree_move_number(tree, d5), 1);
    assert_int_equal(fourfold_move_from(fourfold_tree_move(tree, d5)), square_named("d7"));
    assert_string_equal(fourfold_tree_comment(tree, e4, false, 0), "best");
    assert_null(fourfold_tree_comment(tree, e4, false, 1));
    assert_string_equal(fourfold_tree_comment(tree, c4, true, 0), "or");
    assert_int_equal(fourfold_tree_nags(tree, d4, NULL, 0), 1);
}

TEST(positions_can_be_asked_for_in_any_order)
{
    static const char *const lines[][2] = {{"d4", "d5"}, {"e4", "e5"}, {"d4", "d5"}};
    fourfold_tree *tree = new_tree(BRANCHED);
    for (size_t i = 0; i < COUNT(lines); i++) {
        fourfold_node first = node_after(tree, FOURFOLD_ROOT, lines[i][0]);
        fourfold_node second = node_after(tree, first, lines[i][1]);
        fourfold_game *game = game_after("start", printed("%s %s", lines[i][0], lines[i][1]));
        assert_fen(game, position_fen(fourfold_tree_position(tree, second), 0));
        play(game, "undo");
        assert_fen(game, position_fen(fourfold_tree_position(tree, first), 0));
    }
}

TEST(an_added_move_continues_the_line_or_becomes_the_last_alternative)
{
    fourfold_tree *tree = new_tree("1. e4 *");
    fourfold_node node = FOURFOLD_NO_NODE;
    assert_int_equal(fourfold_tree_add_move(tree, FOURFOLD_ROOT, "g1f3", &node, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_add_move(tree, node, "d5", NULL, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_add_move(tree, FOURFOLD_ROOT, "b3", NULL, NULL), FOURFOLD_OK);
    assert_written_as(tree, "1. e4 (1. Nf3 d5) (1. b3) *");

    fourfold_error error;
    fourfold_tree_add_move(tree, node, "Ke7", &node, &error);
    assert_error(&error, FOURFOLD_ILLEGAL_MOVE, "e7");
    assert_written_as(tree, "1. e4 (1. Nf3 d5) (1. b3) *");
}

TEST(a_promoted_line_goes_first_with_its_comments)
{
    fourfold_tree *tree = new_tree(BRANCHED);
    assert_int_equal(fourfold_tree_promote(tree, node_after(tree, FOURFOLD_ROOT, "c4")),
                     FOURFOLD_OK);
    assert_written_as(tree, "{or} 1. c4 (1. e4 {best} e5) (1. d4 $1 d5) *");
}

TEST(deleting_the_main_line_lets_the_next_take_its_place)
{
    fourfold_tree *tree = new_tree(BRANCHED);
    fourfold_node e4 = node_after(tree, FOURFOLD_ROOT, "e4");
    fourfold_node e5 = node_after(tree, e4, "e5");
    assert_non_null(fourfold_tree_position(tree, e5));
    assert_int_equal(fourfold_tree_delete(tree, e4), FOURFOLD_OK);
    assert_written_as(tree, "1. d4 $1 ({or} 1. c4) d5 *");
    assert_null(fourfold_tree_position(tree, e5));
    assert_int_equal(fourfold_tree_add_move(tree, e5, "Nf3", NULL, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_tree_delete(tree, FOURFOLD_ROOT), FOURFOLD_BAD_ARGUMENT);
}

TEST(comments_and_nags_are_replaced)
{
    fourfold_tree *tree = new_tree("1. e4 $2 {a} {b} e5 $4 {c} *");
    fourfold_node e4 = node_after(tree, FOURFOLD_ROOT, "e4");
    fourfold_node e5 = node_after(tree, e4, "e5");
    assert_int_equal(fourfold_tree_set_comment(tree, e4, fourfold_tree_comment(tree, e5, false, 0)),
                     FOURFOLD_OK);
    assert_int_equal(fourfold_tree_set_comment(tree, e5, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_set_nags(tree, e4, (const uint8_t[]){1, 14}, 2), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_set_nags(tree, e5, NULL, 0), FOURFOLD_OK);
    assert_written_as(tree, "1. e4 $1 $14 {c} e5 *");
}

TEST(tags_can_be_set_and_removed)
{
    fourfold_tree *tree = new_tree(PGN_GAME);
    assert_int_equal(fourfold_tree_set_tag(tree, "ECO", fourfold_tree_tag(tree, "White"), NULL),
                     FOURFOLD_OK);
    assert_int_equal(fourfold_tree_set_tag(tree, "Event", "Other", NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_set_tag(tree, "White", NULL, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_tree_tag_count(tree), 3);
    assert_string_equal(fourfold_tree_tag_at(tree, 2).value, "bot-1");
    assert_null(fourfold_tree_tag_at(tree, 3).name);
    assert_string_equal(fourfold_tree_tag(tree, "Event"), "Other");
    assert_null(fourfold_tree_tag(tree, "White"));
}

TEST(a_tag_cannot_change_the_rules_or_have_a_broken_name)
{
    static const char *const names[] = {"FEN", "Variant", "StartFen4", "RuleVariants",
                                        "",    "A B",     "A\"]",      "A\n"};
    fourfold_tree *tree = new_tree(PGN_GAME);
    for (size_t i = 0; i < COUNT(names); i++) {
        assert_int_not_equal(fourfold_tree_set_tag(tree, names[i], "x", NULL), FOURFOLD_OK);
    }
    assert_written_as(tree, PGN_GAME);
}

TEST(a_node_that_does_not_exist_is_harmless)
{
    static const fourfold_node nodes[] = {FOURFOLD_NO_NODE, 1000, UINT32_MAX};
    fourfold_tree *tree = new_tree(BRANCHED);
    for (size_t i = 0; i < COUNT(nodes); i++) {
        fourfold_game *game = NULL;
        assert_int_equal(fourfold_tree_next(tree, nodes[i]), FOURFOLD_NO_NODE);
        assert_int_equal(fourfold_tree_move(tree, nodes[i]), FOURFOLD_NO_MOVE);
        assert_null(fourfold_tree_position(tree, nodes[i]));
        assert_null(fourfold_tree_comment(tree, nodes[i], false, 0));
        assert_int_equal(fourfold_tree_game(tree, nodes[i], &game, NULL), FOURFOLD_BAD_ARGUMENT);
        assert_int_equal(fourfold_tree_set_comment(tree, nodes[i], "a"), FOURFOLD_BAD_ARGUMENT);
        assert_int_equal(fourfold_tree_promote(tree, nodes[i]), FOURFOLD_BAD_ARGUMENT);
        assert_int_equal(fourfold_tree_delete(tree, nodes[i]), FOURFOLD_BAD_ARGUMENT);
    }
    assert_written_as(tree, BRANCHED);
}

static fourfold_ending ending_at(const fourfold_tree *tree, fourfold_node node)
{
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_tree_game(tree, node, &game, NULL), FOURFOLD_OK);
    fourfold_ending ending = game_state(game).ending;
    fourfold_game_free(game);
    return ending;
}

TEST(a_ply_gives_all_its_comments_at_once)
{
    const fourfold_tree *tree = new_tree("1. e4 ({a} $2 {b} 1. d4 {c} $1 {d} {e}) *");
    fourfold_node d4 = node_after(tree, FOURFOLD_ROOT, "d4");
    const char *comments[3] = {0};
    assert_int_equal(fourfold_tree_comments(tree, d4, false, comments, 2), 3);
    assert_string_equal(printed("%s%s", comments[0], comments[1]), "cd");
    assert_null(comments[2]);
    assert_int_equal(fourfold_tree_comments(tree, d4, true, comments, 3), 2);
    assert_string_equal(printed("%s%s", comments[0], comments[1]), "ab");
    assert_int_equal(fourfold_tree_comments(tree, FOURFOLD_NO_NODE, false, NULL, 0), 0);
}

TEST(actions_belong_to_the_end_of_the_main_line)
{
    fourfold_tree *tree = NULL;
    assert_int_equal(fourfold_tree_from_game(game_after("start", "e4 resign"), &tree), FOURFOLD_OK);
    keep_tree(tree);
    fourfold_node d4 = FOURFOLD_NO_NODE;
    assert_int_equal(fourfold_tree_add_move(tree, FOURFOLD_ROOT, "d4", &d4, NULL), FOURFOLD_OK);
    assert_int_equal(ending_at(tree, node_after(tree, FOURFOLD_ROOT, "e4")), FOURFOLD_RESIGNATION);
    assert_int_equal(ending_at(tree, d4), FOURFOLD_CONTINUE);
    assert_int_equal(ending_at(tree, FOURFOLD_ROOT), FOURFOLD_CONTINUE);
}

TEST(a_text_must_hold_one_good_game)
{
    static const char *const texts[] = {"", PGN_GAME PGN_GAME, "1. e4 Ke7", "1. e4 {"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        fourfold_tree *tree = NULL;
        fourfold_game *game = NULL;
        fourfold_status status = fourfold_tree_parse(texts[i], strlen(texts[i]), NULL, &tree, NULL);
        assert_int_not_equal(status, FOURFOLD_OK);
        assert_int_equal(fourfold_game_load(texts[i], strlen(texts[i]), NULL, &game, NULL), status);
        assert_null(tree);
        assert_null(game);
    }
}

static fourfold_tree *converted(const fourfold_tree *tree, fourfold_board board)
{
    fourfold_tree *result = NULL;
    fourfold_error error;
    assert_accepted(fourfold_tree_convert(tree, board, &result, &error), &error, written(tree, 0));
    return keep_tree(result);
}

TEST(a_game_crosses_to_the_large_board_and_back_with_its_annotations)
{
    const char *large = written(converted(new_tree(BRANCHED), FOURFOLD_BOARD_14), 0);
    assert_contains(large, "1. h5-h7");
    assert_written_as(converted(new_tree(large), FOURFOLD_BOARD_8), BRANCHED);
    assert_written_as(converted(new_tree(BRANCHED), FOURFOLD_BOARD_8), BRANCHED);
    fourfold_tree *tree = NULL;
    assert_int_not_equal(fourfold_tree_convert(new_tree(PGN4_GAME), FOURFOLD_BOARD_8, &tree, NULL),
                         FOURFOLD_OK);
}
