/* Stalemate=win, loss or draw is the outcome for the stalemated player. */
#include "scene.h"

static fourfold_game *blue_stalemated(const char *rules, bool teams)
{
    return after(SCENE(BLUE_STALEMATED_BY_C10B10, .rules = rules, .teams = teams), "c10b10");
}

static fourfold_game *black_stalemated(const char *rules)
{
    return after(SCENE("rKh4 yKd11 rQe5", .small = true, .dead = BLUE | GREEN,
                       .extras = "'wb':true,'dim':'8x8'", .rules = rules),
                 "e5e9");
}

TEST(in_teams)
{
    assert_ending(blue_stalemated("Stalemate=win", true), FOURFOLD_STALEMATE, BLUE | GREEN);
    assert_ending(blue_stalemated("Stalemate=loss", true), FOURFOLD_STALEMATE, RED | YELLOW);
    assert_ending(blue_stalemated("Stalemate=draw", true), FOURFOLD_STALEMATE, 0);
}

TEST(between_two_players)
{
    assert_ending(black_stalemated("Play4Mate Stalemate=win"), FOURFOLD_STALEMATE, YELLOW);
    assert_ending(black_stalemated("Play4Mate Stalemate=loss"), FOURFOLD_STALEMATE, RED);
    assert_ending(black_stalemated("Play4Mate Stalemate=draw"), FOURFOLD_STALEMATE, 0);
}

TEST(in_ffa)
{
    assert_points(blue_stalemated("Stalemate=win", false), 0, 20, 0, 0);
    assert_points(blue_stalemated("Stalemate=loss", false), 7, 0, 7, 7);
    assert_points(blue_stalemated("Stalemate=draw", false), 5, 5, 5, 5);
}
