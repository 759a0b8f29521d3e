/* OppX=N multiplies what the opposite player's pieces score. */
#include "scene.h"

#define TARGETS "rRe5 yNe9 bNj5"

TEST(only_the_opposite_players)
{
    assert_points(after(SCENE(TARGETS, .rules = "OppX=3"), "e5e9"), 9, 0, 0, 0);
    assert_points(after(SCENE(TARGETS, .rules = "OppX=3"), "e5j5"), 3, 0, 0, 0);
    assert_points(after(SCENE("bRe5 gQe9", .rules = "OppX=2", .turn = 'B'), "e5e9"), 0, 18, 0, 0);
}

TEST(until_someone_is_out)
{
    assert_points(after(SCENE(TARGETS, .rules = "OppX=3", .dead = GREEN), "e5e9"), 3, 0, 0, 0);
    assert_points(after(SCENE("rRe5 yNe9", .rules = "OppX=3", .extras = BLUE_RESIGNED), "e5e9"), 3,
                  0, 0, 0);
}

TEST(the_long_spelling)
{
    assert_points(after(SCENE("rRe5 yNe9", .rules = "OppositeX=3 Semi-Anonymous"), "e5e9"), 9, 0, 0,
                  0);
}
