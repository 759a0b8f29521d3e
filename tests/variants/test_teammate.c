/* Teammate=N names Red's partner. */
#include "scene.h"

TEST(the_partner_cannot_be_taken_and_the_others_can)
{
    const char *const captures[] = {"", "e5e9", "e5j5", "e5e2"};
    for (int partner = 1; partner <= 3; partner++) {
        fourfold_game *game =
            SCENE("rRe5 bNe9 yNj5 gNe2", .teams = true, .rules = printed("Teammate=%d", partner));
        assert_illegal(game, captures[partner]);
        assert_legal(game, captures[partner % 3 + 1]);
        assert_ending(after(game, "resign"), FOURFOLD_RESIGNATION,
                      (BLUE | YELLOW | GREEN) & ~ONLY(partner));
    }
}

TEST(the_other_two_are_partners)
{
    assert_int_equal(game_state(SCENE("gRg9", .teams = true, .rules = "Teammate=1")).in_check, 0);
}

TEST(the_result_is_from_reds_side)
{
    fourfold_game *game =
        after(SCENE("rRe5", .teams = true, .rules = "Teammate=1"), "resign:yellow");
    assert_contains(saved(game), "[Result \"1-0\"]");
}
