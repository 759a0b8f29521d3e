/* Every variant can be listed, named and started through the header. */
#include "support.h"

static fourfold_state state_at_start(fourfold_variant variant, const char *start)
{
    fourfold_options options = {
        .size = sizeof options, .variant = variant, .rules = fourfold_variant_rules(variant)};
    fourfold_position *position = NULL;
    assert_int_equal(fourfold_position_new(start, &options, &position, NULL), FOURFOLD_OK);
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    fourfold_position_free(position);
    return state;
}

TEST(each_variant_is_found_by_its_title_and_starts_on_its_board)
{
    fourfold_variant variant = 1;
    for (; fourfold_variant_name(variant); variant++) {
        fourfold_variant read = 0;
        fourfold_variant_parse(fourfold_variant_title(variant), &read, NULL);
        assert_int_equal(read, variant);
        fourfold_state start = state_at_start(variant, fourfold_variant_start(variant));
        assert_int_equal(start.variant, variant);
        assert_int_equal(start.board, fourfold_variant_board(variant));
    }
    assert_true(variant > FOURFOLD_TEAMS);
    assert_null(fourfold_variant_title(variant));
    assert_null(fourfold_variant_start(-1));
    assert_int_equal(fourfold_variant_board(FOURFOLD_DEFAULT_VARIANT), 0);
}

TEST(only_games_with_more_than_two_sides_keep_score)
{
    assert_true(state_at_start(FOURFOLD_FFA, "4PC").keeps_score);
    assert_false(state_at_start(FOURFOLD_FFA, "2PC").keeps_score);
    assert_false(state_at_start(FOURFOLD_TEAMS, "4PC").keeps_score);
    assert_false(state_at_start(FOURFOLD_STANDARD, "start").keeps_score);
}

TEST(players_have_titles)
{
    assert_string_equal(fourfold_player_title(FOURFOLD_BOARD_8, FOURFOLD_BLACK), "Black");
    assert_string_equal(fourfold_player_title(FOURFOLD_BOARD_14, FOURFOLD_GREEN), "Green");
    assert_null(fourfold_player_title(FOURFOLD_BOARD_8, FOURFOLD_YELLOW));
}
