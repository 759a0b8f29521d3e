#include "support.h"

#define BOARD "r3k3/8/8/8/8/8/7P/4K2R"

TEST(loose_fens_are_written_clean)
{
    static const char *const forms[][2] = {
        {BOARD " b", BOARD " b - - 0 1"},
        {BOARD " w Kq", BOARD " w Kq - 0 1"},
        {BOARD " w Kq -", BOARD " w Kq - 0 1"},
        {BOARD " w Kq - 5", BOARD " w Kq - 5 1"},
        {BOARD " b Kq - 0 0", BOARD " b Kq - 0 1"},
        {BOARD " w Kq - bm Rf1; id \"a; b\";", BOARD " w Kq - 0 1"},
        {BOARD " w KQkq - 2 9", BOARD " w Kq - 2 9"},
        {BOARD " w qK - 2 9", BOARD " w Kq - 2 9"},
        {"  " BOARD "  w\tKq  -  2 9 \r\n", BOARD " w Kq - 2 9"},
        {"\xef\xbb\xbf" BOARD " w Kq - 2 9", BOARD " w Kq - 2 9"},
        {BOARD "\u00a0w\u00a0Kq \u2013 2 9", BOARD " w Kq - 2 9"},
    };
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_fen(new_game(forms[i][0]), forms[i][1]);
    }
}

TEST(a_malformed_fen_gets_its_cause)
{
    static const char *const faults[][2] = {
        {"", ""},
        {"4k3/8/8/7/8/8/8/4K3 w - - 0 1", "rank 5"},
        {"4k3/8/8/8p/8/8/8/4K3 w - - 0 1", "rank 5"},
        {"4k3/8/8/8/8/8/4K3 w - - 0 1", "ranks"},
        {"4k3/8/8/8/8/8/8/8/4K3 w - - 0 1", "ranks"},
        {"4k3/8/8/3z4/8/8/8/4K3 w - - 0 1", "z"},
        {BOARD, "side to move"},
        {BOARD " x - - 0 1", "w or b"},
        {BOARD " w Kz - 0 1", "castling"},
        {BOARD " w - e9 0 1", "en passant"},
        {BOARD " w - - -1 1", ""},
        {BOARD " w - - 0 1x", ""},
        {BOARD " w - - 0 99999999999999999999999", ""},
    };
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_bad_position(faults[i][0], faults[i][1]);
    }
}

TEST(an_impossible_position_gets_its_cause)
{
    static const char *const faults[][2] = {
        {"4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "check"},
        {"8/8/8/8/8/8/8/Kk6 w - - 0 1", ""},
        {"4k3/8/8/8/8/8/8/R7 w - - 0 1", "king"},
        {"4k3/8/8/8/8/8/8/K6K w - - 0 1", "king"},
        {"4k2P/8/8/8/8/8/8/K7 w - - 0 1", "pawn"},
        {"4k3/8/8/8/8/8/8/K6P w - - 0 1", "pawn"},
        {"4k3/8/8/P7/8/8/8/K7 w - b6 0 1", "en passant"},
        {"4k3/8/1n6/Pp6/8/8/8/K7 w - b6 0 1", "en passant"},
        {"4k3/1n6/8/Pp6/8/8/8/K7 w - b6 0 1", "en passant"},
        {"4k3/8/8/Pp6/8/8/8/K7 w - b3 0 1", "en passant"},
    };
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_bad_position(faults[i][0], faults[i][1]);
    }
}

TEST(an_error_points_at_its_character)
{
    fourfold_position *position = NULL;
    fourfold_error error;
    fourfold_position_new("4k3/8/8/3z4/8/8/8/4K3 w - - 0 1", NULL, &position, &error);
    assert_place(&error, 1, 10);
    assert_int_equal(error.offset, 9);
}

TEST(text_is_cut_to_fit_as_snprintf_cuts_it)
{
    char text[8] = "-------";
    const fourfold_position *position = new_position("start");
    assert_int_equal(fourfold_position_fen(position, 0, text, 5), 56);
    assert_memory_equal(text, "rnbq\0--", sizeof text);
    assert_int_equal(fourfold_position_notation(position, move_named(position, "Nf3"), text, 3), 3);
    assert_string_equal(text, "Nf");
    assert_int_equal(fourfold_move_coordinates(move_named(position, "Nf3"), text, 1), 4);
    assert_string_equal(text, "");
}
