#include "same.h"

#define BOTH_KINDS PGN_GAME "\n" PGN4_GAME "\n" PGN_GAME

TEST(a_byte_order_mark_may_open_a_file_or_join_two)
{
    assert_same_games(BYTE_ORDER_MARK PGN_GAME BYTE_ORDER_MARK PGN4_GAME BYTE_ORDER_MARK PGN_GAME,
                      BOTH_KINDS);
    assert_same_games(PGN_TAGS "\n" PGN_MOVES " *" BYTE_ORDER_MARK PGN4_TAGS
                               "\n" PGN4_MOVES BYTE_ORDER_MARK PGN_GAME,
                      BOTH_KINDS);
    assert_int_equal(read_games(BYTE_ORDER_MARK).count, 0);
}

TEST(any_line_ending_gives_the_same_games_and_line_numbers)
{
    static const char *const endings[] = {"\r\n", "\r"};
    const char *clean = replaced(BOTH_KINDS, "c6", "c6 {one\ntwo} ; three\n");
    for (size_t i = 0; i < COUNT(endings); i++) {
        const char *text = replaced(clean, "\n", endings[i]);
        assert_same_games(text, clean);
        assert_int_equal(read_games(text).games[2].place.line,
                         read_games(clean).games[2].place.line);
    }
}

TEST(windows_1252_is_read_as_utf_8)
{
    const char *text = replaced(BOTH_KINDS, "bot-1", "\xc9quipe \x93\x80\x94");
    const char *clean = replaced(BOTH_KINDS, "bot-1", "\u00c9quipe \u201c\u20ac\u201d");
    assert_same_games(replaced(text, "2. ", "{\xe0 voir} 2.\xa0"),
                      replaced(clean, "2. ", "{\u00e0 voir} 2. "));
    assert_same_games("1. e4 1\x85 e5 2. Nf3 \xb1 \xbd\x96\xbd", "1. e4 e5 2. Nf3 $16 1/2-1/2");
}

TEST(a_closing_control_z_is_no_game)
{
    assert_same_games(PGN_GAME "\x1a", PGN_GAME);
}

TEST(bytes_that_are_no_character_become_valid_utf_8)
{
    static const char *const forms[][2] = {{"\u00e9\u4e2d\U0001f600", "\u00e9\u4e2d\U0001f600"},
                                           {"\xc0\xaf", "\u00c0\u00af"},
                                           {"\xed\xa0\x80", "\u00ed\u00a0\u20ac"},
                                           {"\xf4\xa0\x80\x80", "\u00f4\u00a0\u20ac\u20ac"},
                                           {"\xe4\xb8", "\u00e4\u00b8"}};
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_string_equal(read_clean_game(printed("[A \"%s\"] *", forms[i][0]))->tags,
                            printed("A=%s\n", forms[i][1]));
    }
}
