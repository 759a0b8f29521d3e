#include "support.h"

#include <string.h>

static fourfold_status put(fourfold_setup *setup, const char *square, uint32_t letter, int owner)
{
    fourfold_piece piece = {.letter = letter, .owner = (int8_t)owner};
    return fourfold_setup_set_piece(setup, square_named(square), piece, NULL);
}

static fourfold_fields fields_of(const fourfold_setup *setup)
{
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(setup, &fields);
    return fields;
}

TEST(a_position_can_be_built_square_by_square)
{
    fourfold_setup *setup = NULL;
    assert_int_equal(fourfold_setup_new(FOURFOLD_BOARD_8, &setup), FOURFOLD_OK);
    assert_string_equal(setup_fen(setup), "8/8/8/8/8/8/8/8 w - - 0 1");
    put(setup, "e1", 'K', FOURFOLD_WHITE);
    put(setup, "h1", 'R', FOURFOLD_WHITE);
    put(setup, "c4", 'P', FOURFOLD_WHITE);
    put(setup, "e8", 'K', FOURFOLD_BLACK);
    put(setup, "a8", 'Q', FOURFOLD_BLACK);
    put(setup, "a8", 0, FOURFOLD_NOBODY);
    fourfold_fields fields = fields_of(setup);
    fields.turn = FOURFOLD_BLACK;
    fields.kingside[FOURFOLD_WHITE] = true;
    fields.en_passant_file = 2;
    fields.fullmove_number = 12;
    assert_int_equal(fourfold_setup_set_fields(setup, &fields, NULL), FOURFOLD_OK);
    assert_int_equal(fourfold_setup_validate(setup, NULL, NULL, 0), 0);

    fourfold_position *position = NULL;
    assert_int_equal(fourfold_position_from_setup(setup, NULL, &position, NULL), FOURFOLD_OK);
    fourfold_setup_free(setup);
    assert_string_equal(position_fen(position, 0), "4k3/8/8/8/2P5/8/8/4K2R b K c3 0 12");
    assert_int_equal(fourfold_position_setup(position, &setup), FOURFOLD_OK);
    assert_string_equal(setup_fen(setup), position_fen(position, 0));
    fourfold_setup_free(setup);
    fourfold_position_free(position);
}

TEST(validation_gives_every_reason)
{
    const fourfold_setup *setup = new_setup("P7/8/8/8/8/8/8/K6K w - d6 0 1");
    fourfold_error reasons[8];
    assert_int_equal(fourfold_setup_validate(setup, NULL, reasons, COUNT(reasons)), 4);
    const char *all = "";
    for (size_t i = 0; i < 4; i++) {
        assert_error(&reasons[i], FOURFOLD_BAD_POSITION, "");
        all = printed("%s%s\n", all, reasons[i].message);
    }
    assert_contains(all, "White");
    assert_contains(all, "Black");
    assert_contains(all, "a8");
    assert_contains(all, "en passant");
    assert_int_equal(fourfold_setup_validate(setup, NULL, reasons, 1), 4);
}

TEST(an_edit_that_does_not_fit_the_board_changes_nothing)
{
    fourfold_setup *setup = new_setup("start");
    assert_int_equal(put(setup, "i1", 'Q', FOURFOLD_WHITE), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(put(setup, "a9", 'Q', FOURFOLD_WHITE), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(put(setup, "e4", 'Q', FOURFOLD_GREEN), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(put(setup, "e4", 'A', FOURFOLD_WHITE), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(put(setup, "e4", 'X', FOURFOLD_NOBODY), FOURFOLD_BAD_ARGUMENT);

    fourfold_fields wrong[] = {fields_of(setup), fields_of(setup), fields_of(setup)};
    wrong[0].turn = FOURFOLD_YELLOW;
    wrong[1].en_passant_file = 8;
    wrong[2].kingside_rook_file[1] = -2;
    for (size_t i = 0; i < COUNT(wrong); i++) {
        wrong[i].halfmove_clock = 9;
        assert_int_equal(fourfold_setup_set_fields(setup, &wrong[i], NULL), FOURFOLD_BAD_ARGUMENT);
    }
    assert_int_not_equal(fourfold_setup_set_extras_text(setup, "{'uniquify':1}", NULL),
                         FOURFOLD_OK);
    assert_string_equal(setup_fen(setup), setup_fen(new_setup("start")));
}

TEST(a_right_without_its_rook_is_not_written_as_the_other_right)
{
    char fen[100];
    fourfold_setup_fen(new_setup("r3k2P/8/8/8/8/8/8/4K3 w kq - 0 1"), FOURFOLD_FEN_SHREDDER, fen,
                       sizeof fen);
    assert_contains(fen, " w ka ");
}

TEST(a_copy_goes_its_own_way)
{
    const fourfold_setup *original = new_setup("start");
    fourfold_setup *copy = NULL;
    assert_int_equal(fourfold_setup_copy(original, &copy), FOURFOLD_OK);
    put(copy, "d1", 0, FOURFOLD_NOBODY);
    assert_int_equal(fourfold_setup_piece(copy, square_named("d1")).letter, 0);
    assert_int_equal(fourfold_setup_piece(original, square_named("d1")).letter, 'Q');
    fourfold_setup_free(copy);
}

TEST(a_variant_must_fit_the_board)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = FOURFOLD_TEAMS;
    assert_int_equal(fourfold_setup_validate(new_setup("start"), &options, NULL, 0), 1);
    options.variant = FOURFOLD_CHESS960;
    assert_int_equal(fourfold_setup_validate(new_setup("4PC"), &options, NULL, 0), 1);
    options.variant = 99;
    assert_int_equal(fourfold_setup_validate(new_setup("start"), &options, NULL, 0), 1);
}

TEST(a_fen_stays_within_any_capacity)
{
    static const char *const fens[] = {
        "k7/8/8/8/8/8/8/7K w - - 0 1",
        "r1b1k1nr/p1p1p1p1/1p1p1p1p/n1q1b3/1N1Q1B1P/P1P1P1P1/1P1P1P2/R1B1K1NR b KQkq - 120 9999"};
    for (size_t i = 0; i < COUNT(fens); i++) {
        const fourfold_setup *setup = new_setup(fens[i]);
        size_t length = strlen(fens[i]);
        char out[200];
        for (size_t capacity = 1; capacity < sizeof out; capacity++) {
            memset(out, '#', sizeof out);
            assert_int_equal(fourfold_setup_fen(setup, 0, out, capacity), length);
            size_t kept = length < capacity ? length : capacity - 1;
            assert_memory_equal(out, fens[i], kept);
            assert_int_equal(out[kept], '\0');
            for (size_t at = kept + 1; at < sizeof out; at++) {
                assert_int_equal(out[at], '#');
            }
        }
        assert_int_equal(fourfold_setup_validate(setup, NULL, NULL, 0), 0);
    }
}

TEST(every_listed_name_is_a_setup)
{
    size_t count = 0;
    for (const char *name = NULL; (name = fourfold_setup_name(count)) != NULL; count++) {
        fourfold_setup *setup = NULL;
        assert_int_equal(fourfold_setup_parse(name, strlen(name), &setup, NULL), FOURFOLD_OK);
        fourfold_setup_free(setup);
    }
    assert_string_equal(fourfold_setup_name(0), "start");
    assert_string_equal(fourfold_setup_name(count - 1), "chaturaji");
}
