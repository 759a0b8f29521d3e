#include "support.h"

#include <stdlib.h>
#include <string.h>

TEST(the_library_names_its_version_and_path)
{
    assert_string_equal(fourfold_version(), FOURFOLD_VERSION);
    assert_contains(getenv("FOURFOLD_CPU") ? "portable" : "portable avx2", fourfold_cpu_path());
}

TEST(the_names_are_those_that_scripts_rely_on)
{
    const char *endings = "";
    for (fourfold_ending ending = 0; fourfold_ending_name(ending); ending++) {
        endings = printed("%s%s ", endings, fourfold_ending_name(ending));
    }
    assert_string_equal(endings, "continue checkmate resignation timeout agreement stalemate "
                                 "insufficient_material threefold_repetition fivefold_repetition "
                                 "fifty_move_rule seventy_five_move_rule last_player king_captured "
                                 "king_of_the_hill no_moves game_over unwinnable king_exploded "
                                 "horde_captured race three_checks ");
    const char *codes = "";
    for (fourfold_status code = FOURFOLD_BAD_MOVE; code <= FOURFOLD_LIMIT; code++) {
        codes = printed("%s%s ", codes, fourfold_status_name(code));
    }
    for (fourfold_status code = FOURFOLD_RESULT_MISMATCH; code <= FOURFOLD_ASSUMED_SETUP; code++) {
        codes = printed("%s%s ", codes, fourfold_status_name(code));
    }
    assert_string_equal(codes, "bad_move illegal_move ambiguous_move bad_position truncated "
                               "unsupported_rule limit result_mismatch mark_mismatch played_on "
                               "null_move assumed_setup ");
    assert_string_equal(fourfold_player_name(FOURFOLD_BOARD_8, FOURFOLD_BLACK), "black");
    assert_string_equal(fourfold_player_name(FOURFOLD_BOARD_14, FOURFOLD_GREEN), "green");
    assert_null(fourfold_player_name(FOURFOLD_BOARD_8, FOURFOLD_YELLOW));
    assert_null(fourfold_player_name(FOURFOLD_BOARD_14, FOURFOLD_NOBODY));
    assert_string_equal(fourfold_piece_name('N'), "knight");
}

TEST(every_variant_is_read_by_its_name)
{
    fourfold_variant read = FOURFOLD_DEFAULT_VARIANT;
    for (fourfold_variant variant = FOURFOLD_STANDARD; fourfold_variant_name(variant); variant++) {
        assert_int_equal(fourfold_variant_parse(fourfold_variant_name(variant), &read, NULL),
                         FOURFOLD_OK);
        assert_int_equal(read, variant);
    }
    assert_int_equal(fourfold_variant_parse("bughouse", &read, NULL), FOURFOLD_UNSUPPORTED_RULE);
    assert_int_equal(read, FOURFOLD_THREE_CHECK);
}

TEST(a_character_is_encoded_as_utf8)
{
    static const struct {
        uint32_t character;
        const char *text;
    } cases[] = {{'K', "K"},         {0x394, "\u0394"},
                 {0x265A, "\u265A"}, {0x1FA00, "\U0001FA00"},
                 {0xD800, "\uFFFD"}, {0x110000, "\uFFFD"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[5] = "";
        size_t length = fourfold_utf8_encode(cases[i].character, text);
        assert_string_equal(text, cases[i].text);
        assert_int_equal(length, strlen(text));
        for (size_t at = 0; at < length; at++) {
            assert_int_equal(fourfold_utf8_continues(text[at]), at > 0);
        }
    }
}

TEST(a_buffer_that_has_failed_stays_failed)
{
    fourfold_buffer buffer = {0};
    fourfold_buffer_append(&buffer, "ab", 2);
    assert_non_null(fourfold_buffer_reserve(&buffer, 5000));
    assert_true(buffer.capacity >= 5002);
    assert_null(fourfold_buffer_reserve(&buffer, SIZE_MAX));
    fourfold_buffer_append(&buffer, "c", 1);
    assert_true(buffer.failed);
    assert_int_equal(buffer.length, 2);
    assert_int_equal(fourfold_game_save(new_game("start"), &buffer), FOURFOLD_NO_MEMORY);
    fourfold_buffer_free(&buffer);
    assert_false(buffer.failed || buffer.data || buffer.capacity);
}

TEST(a_record_from_an_older_header_is_not_overrun)
{
    fourfold_state state;
    memset(&state, 0x55, sizeof state);
    state.size = offsetof(fourfold_state, ending);
    fourfold_position_state(fourfold_game_position(game_after("start", "e4")), &state);
    assert_int_equal(state.size, offsetof(fourfold_state, ending));
    assert_int_equal(state.turn, FOURFOLD_BLACK);
    assert_int_equal(state.ending, 0x55555555);

    fourfold_options options;
    memset(&options, 0x55, sizeof options);
    options.size = offsetof(fourfold_options, rules);
    options.variant = FOURFOLD_TEAMS;
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_game_new("4PC", &options, &game, NULL), FOURFOLD_OK);
    assert_int_equal(game_state(game).variant, FOURFOLD_TEAMS);
    fourfold_game_free(game);
}

TEST(an_unknown_step_is_refused)
{
    static const char *const steps[] = {"resign:purple", "agree:white", "claim:", "undo:2",
                                        "zombie"};
    fourfold_game *game = game_after("start", "e4");
    for (size_t i = 0; i < COUNT(steps); i++) {
        assert_int_not_equal(fourfold_game_step(game, steps[i], NULL, NULL), FOURFOLD_OK);
    }
    assert_string_equal(saved(game), saved(game_after("start", "e4")));
}
