/* The fairy pieces: how each moves, and what it is worth. */
#include "scene.h"

#include <string.h>

/* The squares that a piece on f6 reaches in the quarter above it and to its right. */
static char *quarter(const char *letter, const char *others)
{
    const fourfold_game *game = SCENE(printed("r%sf6 rPd2 yKd14 gKn4 %s", letter, others));
    const char *moves = legal_moves(fourfold_game_position(game));
    char *squares = printed("%s", "");
    for (int file = 'f'; file <= 'n'; file++) {
        for (int rank = 6; rank <= 14; rank++) {
            if (strstr(printed("%s ", moves), printed("f6%c%d ", file, rank))) {
                squares = printed("%s%s%c%d", squares, *squares ? " " : "", file, rank);
            }
        }
    }
    return squares;
}

/* Close in the long lines. */
#define PEN "Xf9 Xi9 Xi6"

TEST(leapers_and_compounds)
{
    const char *const reaches[][2] = {
        {"W", "f7 g6"},
        {"F", "g7"},
        {"S", "f8 h6"},
        {"I", "h8"},
        {"Y", "f8 h6 h8"},
        {"C", "g9 i7"},
        {"V", "g8 g9 h7 i7"},
        {"U", "g8 h7"},
        {"M", "f7 g6 g7 g8 h7"},
        {"D", "f7 f8 g6 g7 h6 h8"},
        {"A", "f7 f8 g6 g7 g8 h6 h7 h8"},
        {"E", "f7 f8 g6 g8 h6 h7"},
        {"H", "g7 g8 h7 h8"},
        {"Δ", "g7 g8 h7 h8"},
    };
    for (size_t i = 0; i < COUNT(reaches); i++) {
        assert_string_equal(quarter(reaches[i][0], PEN), reaches[i][1]);
    }
}

TEST(riders_repeat_their_leap)
{
    assert_string_equal(quarter("O", ""), "g8 h7 h10 i12 j8 j14 l9 n10");
    assert_string_equal(quarter("L", ""), "g9 h12 i7 l8");
    assert_string_equal(quarter("J", ""), "h8 j10");
    assert_string_equal(quarter("T", ""), "f8 f10 f12 f14 h6 j6 l6 n6");
    assert_string_equal(quarter("Z", ""), "f8 f10 f12 f14 h6 h8 j6 j10 l6 n6");
}

TEST(a_rider_stops_at_a_piece_or_a_wall_where_it_lands)
{
    assert_string_equal(quarter("T", "yNf10 Xj6 Xg6 rNf7"), "f8 f10 h6");
}

TEST(leapers_pass_over_walls)
{
    assert_string_equal(quarter("V", "Xf7 Xg7 Xg6 Xf8 Xh6"), "g8 g9 h7 i7");
}

TEST(the_horses_first_step_must_be_empty)
{
    assert_string_equal(quarter("U", "Xf7"), "h7");
    assert_string_equal(quarter("U", "yPg6 dPg7"), "g8");
    assert_string_equal(quarter("Δ", "dPf7 Xg7"), "h7");
}

TEST(a_piece_on_the_horses_first_step_is_pinned)
{
    assert_moves_from(SCENE("rRg2 yUg3"), "g2", "g2g3");
}

TEST(the_grasshopper_lands_just_beyond_the_first_piece_or_wall)
{
    assert_string_equal(quarter("G", "rNf9 Xh8 yNj6 yNk6"), "f10 i9 k6");
    assert_string_equal(quarter("G", "dNf9 rNf10 dPh8 Xi9"), "");
}

TEST(nobody_may_give_a_grasshopper_its_hurdle)
{
    fourfold_game *game = SCENE("rRe2 yGh9");
    assert_illegal(game, "e2h2");
    assert_legal(game, "e2g2");
}

TEST(a_rider_pins_along_its_leaps)
{
    assert_moves_from(SCENE("rRg3 yOf5 yKf14"), "g3", "");
}

TEST(the_four_pawns_move_and_take_in_their_own_ways)
{
    const char *const ways[][3] = {
        {"α", "g2e4 g2f3 g2h3 g2i4", "g2g3"},
        {"β", "g2g3 g2g4", "g2g3"},
        {"γ", "g2e4 g2f3 g2h3 g2i4", "g2f3 g2h3"},
        {"δ", "g2e4 g2f3 g2g3 g2g4 g2h3 g2i4", "g2f3 g2g3 g2h3"},
    };
    for (size_t i = 0; i < COUNT(ways); i++) {
        assert_moves_from(SCENE(printed("r%sg2", ways[i][0])), "g2", ways[i][1]);
        assert_moves_from(SCENE(printed("r%sg2 dPf3 dPg3 dPh3", ways[i][0])), "g2", ways[i][2]);
    }
}

TEST(a_double_step_never_captures)
{
    assert_moves_from(SCENE("rδg2 dPe4 dPg4 dPi4"), "g2", "g2f3 g2g3 g2h3");
}

TEST(they_promote)
{
    assert_moves_from(SCENE("rαe7"), "e7", "e7d8d e7f8d");
}

TEST(they_take_and_are_taken_en_passant)
{
    fourfold_game *game = after(SCENE("rαe2 bαe3"), "e2g4");
    assert_contains(game_fen(game), "'f3:g4'");
    assert_pieces(after(game, "e3f3"), "bαf3 g4");
}

TEST(a_pawn_that_moves_and_takes_one_way_always_takes_on_a_skipped_square)
{
    fourfold_game *game = after(SCENE("rPf2 bβe3"), "f2f4");
    assert_moves_from(game, "e3", "e3f3");
    assert_pieces(after(game, "βe3xf3"), "bβf3 f4");
}

TEST(each_has_its_price)
{
    const char *const prices[][2] = {
        {"A", "12"}, {"E", "7"}, {"H", "7"}, {"M", "5"}, {"U", "2"}, {"Δ", "6"},
        {"O", "7"},  {"C", "3"}, {"L", "7"}, {"V", "5"}, {"F", "1"}, {"W", "1"},
        {"I", "1"},  {"J", "3"}, {"S", "1"}, {"T", "4"}, {"Y", "3"}, {"Z", "6"},
        {"G", "3"},  {"α", "1"}, {"β", "1"}, {"γ", "1"}, {"δ", "1"},
    };
    for (size_t i = 0; i < COUNT(prices); i++) {
        const fourfold_game *game = after(SCENE(printed("rRe5 y%se9", prices[i][0])), "e5e9");
        assert_string_equal(printed("%d", game_state(game).points[FOURFOLD_RED]), prices[i][1]);
    }
}
