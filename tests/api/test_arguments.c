/* Mistakes that are easy to make in C get a status, or work. */
#include "support.h"

#include <string.h>

TEST(options_of_size_0_are_refused)
{
    fourfold_options options = {.variant = FOURFOLD_TEAMS};
    fourfold_game *game = NULL;
    fourfold_error error;
    assert_int_equal(fourfold_game_new("4PC", &options, &game, &error), FOURFOLD_BAD_ARGUMENT);
    assert_error(&error, FOURFOLD_BAD_ARGUMENT, "FOURFOLD_INIT");
    assert_int_equal(fourfold_game_load("e4", 2, &options, &game, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_setup_validate(new_setup("4PC"), &options, NULL, 0), 1);

    fourfold_reader *reader = NULL;
    fourfold_reader_new(&(fourfold_reader_options){0}, &reader, &error);
    assert_error(&error, FOURFOLD_BAD_ARGUMENT, "FOURFOLD_INIT");

    const fourfold_position *start = new_position("start");
    uint64_t count = 0;
    assert_int_equal(fourfold_position_perft(start, 1, &(fourfold_perft_options){0}, &count, NULL),
                     FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_draw_svg(start, &(fourfold_drawing){0}, &(fourfold_buffer){0}),
                     FOURFOLD_BAD_ARGUMENT);
}

TEST(other_records_of_size_0_work)
{
    fourfold_state state = {0};
    fourfold_position_state(fourfold_game_position(game_after("start", "e4")), &state);
    assert_int_equal(state.turn, FOURFOLD_BLACK);
    assert_true(state.two_player);

    fourfold_annotation annotation = {0};
    fourfold_tree *tree = new_tree("1. e4 {[%eval #3]} *");
    fourfold_tree_annotation(tree, fourfold_tree_next(tree, FOURFOLD_ROOT), &annotation);
    assert_int_equal(annotation.mate, 3);

    fourfold_setup *setup = new_setup("4PC");
    fourfold_fields fields = {0};
    fourfold_setup_fields(setup, &fields);
    fields.points[FOURFOLD_GREEN] = 7;
    assert_int_equal(fourfold_setup_set_fields(setup, &fields, NULL), FOURFOLD_OK);
    fourfold_extras extras = {0};
    fourfold_extras_reset(&extras);
    extras.uniquify = 5;
    assert_int_equal(fourfold_setup_set_extras(setup, &extras, NULL), FOURFOLD_OK);
    assert_contains(setup_fen(setup), "-1,1,1,1-1,1,1,1-0,0,0,7-0-{'uniquify':5}");
}

TEST(a_move_that_is_not_legal_has_no_notation)
{
    const fourfold_game *games[] = {game_after("start", "e4"), game_after("4PC", "h2h3")};
    Random random = {3};
    for (size_t i = 0; i < COUNT(games); i++) {
        const fourfold_position *position = fourfold_game_position(games[i]);
        char text[FOURFOLD_MAX_MOVE_TEXT] = "?";
        for (size_t from = 0; from < COUNT(games); from++) {
            fourfold_move last = fourfold_game_last_move(games[from]);
            assert_int_equal(fourfold_position_notation(position, last, text, sizeof text), 0);
            assert_string_equal(text, "");
        }
        for (int trial = 0; trial < 20000; trial++) {
            fourfold_move any = (fourfold_move)random_next(&random);
            assert_int_equal(fourfold_position_notation(position, any, text, sizeof text), 0);
        }
    }
}

TEST(every_ply_of_a_tree_has_its_notation)
{
    static const char *const texts[] = {"1. e4 -- 2. d4 *",
                                        "[Variant \"FFA\"]\n[RuleVariants \"DeadKingWalking\"]\n\n"
                                        "1. h2-h3 .. b7-c7 .. T .. m5-l5\n2. Kh1-h2R"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        fourfold_tree *tree = new_tree(texts[i]);
        for (fourfold_node node = fourfold_tree_next(tree, FOURFOLD_ROOT); node;
             node = fourfold_tree_next(tree, node)) {
            const fourfold_position *before =
                fourfold_tree_position(tree, fourfold_tree_parent(tree, node));
            assert_string_equal(notation_of(before, fourfold_tree_move(tree, node)),
                                fourfold_tree_notation(tree, node));
        }
    }
}

TEST(a_buffer_can_be_appended_to_itself)
{
    fourfold_buffer bytes = {0};
    fourfold_buffer_append(&bytes, "a\xe9", 2);
    for (int i = 0; i < 18; i++) {
        fourfold_buffer_append(&bytes, bytes.data, bytes.length);
    }
    fourfold_buffer_append_utf8(&bytes, bytes.data, bytes.length);
    const char *expected = printed("%s%s", repeated("a\xe9", 1 << 18), repeated("aé", 1 << 18));
    assert_true(strcmp(take_text(&bytes), expected) == 0);
}
