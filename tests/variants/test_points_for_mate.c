/* PointsForMate=N replaces 20 wherever that is paid. */
#include "scene.h"

#define RULES .rules = "PointsForMate=40"

TEST(mate_and_king_capture)
{
    assert_points(after(SCENE(BLUE_MATED_BY_E9E4, RULES), "e9e4"), 40, 0, 0, 0);
    assert_points(after(SCENE("rRg5", RULES), "g5g14"), 40, 0, 0, 0);
}

TEST(stalemate_draws_and_standing_kings)
{
    assert_points(after(SCENE(BLUE_STALEMATED_BY_C10B10, RULES), "c10b10"), 0, 40, 0, 0);
    assert_points(after(SCENE("rRe5", .dead = GREEN, .clock = 149, RULES), "e5e6"), 27, 27, 27, 0);
    assert_points(after(SCENE("gRk5", RULES), "resign resign resign"), 0, 0, 0, 120);
}
