/* Games that the first release saved open with all their moves, though rules have been corrected.
 */
#include "scene.h"

#include <string.h>

static void assert_opens(const char *text, size_t plies)
{
    const Judged *record = read_game(text);
    assert_warned(record, FOURFOLD_RESULT_MISMATCH, "");
    assert_int_equal(record->plies, plies);
    fourfold_game *game = loaded(text);
    assert_int_equal(fourfold_game_plies(game), plies);
    assert_fen(loaded(saved(game)), game_fen(game));
    assert_null(strstr(saved(game), "FormerRules"));
}

TEST(a_teams_mate_when_a_king_could_be_taken)
{
    assert_opens(
        SCENE_PGN4("[Result \"1-0\"]\n1. Re9-e4+ .. #", BLUE_MATED_BY_E9E4 "bNf12", .teams = true),
        2);
}

TEST(a_mate_that_a_double_step_would_now_answer)
{
    assert_opens(SCENE_PGN4("1. Rj9-c9+# .. Kg14-g13", "bKc4 Xb4 Xb5 Xd4 Xd5 Xd3 bPa6 rRj9"), 2);
}

TEST(a_giveaway_result)
{
    assert_opens(SCENE_PGN4("[Result \"Red: 3 - Blue: 0 - Yellow: 0 - Green: 0\"]\n1. Re7xKa7S",
                            "rRe7", .rules = "Giveaway"),
                 1);
}

TEST(a_giveaway_king_that_crossed_the_hill_or_a_dead_piece_taken_first)
{
    assert_opens(SCENE_PGN4("1. Kg6-g7 .. Ka7-a6", "rKg6", .rules = "Giveaway KotH"), 2);
    assert_opens(SCENE_PGN4("[Actions \"agree\"]\n1. Kg6-g7", "rKg6", .rules = "Giveaway KotH"), 1);
    assert_opens(SCENE_PGN4("1. Re5xe9", "rRe5 dPe9 bNj5", .rules = "Giveaway"), 1);
}

TEST(an_army_that_was_not_taken_over)
{
    assert_opens(SCENE_PGN4("1. Re7xKa7# .. Kg14-f14", "rRe7 bRf9", .rules = "Takeover"), 2);
}

TEST(no_s_after_the_last_piece)
{
    assert_opens(
        SCENE_PGN4("1. Re5xNe9 .. Ka7-a6 .. Kn8-n7", "rKh1 rRe5 bKa7 yNe9 gKn8", .no_kings = true),
        3);
}

TEST(a_draw_by_material_beside_a_wall)
{
    assert_opens(
        SCENE_PGN4("[Result \"1/2-1/2\"]\n1. Ne5xf7", "rKh4 yKh11 rNe5 yPf7 Xj7", TWO_PLAYERS), 1);
}

TEST(a_game_that_fits_neither_or_has_newer_rules_gets_todays_error)
{
    const char *moves = "1. Re7xKa7# .. Kg14-f14";
    assert_error(&read_game(SCENE_PGN4(moves, "rRe7 bRf9", .rules = "Takeover Sideways"))->error,
                 FOURFOLD_ILLEGAL_MOVE, "Red's rook on f9");
    moves = "1. Re7xKa7# .. Kg14-f14 .. Kn8-n5";
    assert_error(&read_game(SCENE_PGN4(moves, "rRe7 bRf9", .rules = "Takeover"))->error,
                 FOURFOLD_ILLEGAL_MOVE, "Red's rook on f9");
}
