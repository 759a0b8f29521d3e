/* SelfCheck charges a player for the checks that they walk into. */
#include "scene.h"

#define RULES .rules = "SelfCheck CaptureTheKing 2-check"

TEST(each_new_attacker_costs_a_life_and_earns_a_mark)
{
    fourfold_game *game = SCENE("bRg9", RULES);
    assert_notation(game, "h1g1", "Kh1-g1+");
    assert_int_equal(game_state(after(game, "h1g1")).lives[FOURFOLD_RED], 1);
    assert_points(game, 0, 0, 0, 0);
    assert_int_equal(game_state(after(SCENE("bRh9", RULES), "h1h2")).lives[FOURFOLD_RED], 2);
}

TEST(losing_the_last_life_so_pays_the_mover)
{
    fourfold_game *game = SCENE("bRg9 yBj4", RULES);
    assert_notation(game, "h1g1", "Kh1-g1+#");
    assert_fate(after(game, "h1g1"), FOURFOLD_RED, FOURFOLD_PLAYER_CHECKMATED);
    assert_points(game, 20, 0, 0, 0);
}

TEST(in_teams_the_mate_waits_for_the_turn)
{
    fourfold_game *game = after(SCENE("bRg9 gBj4", RULES, .teams = true), "h1g1 a7a6 g14f14");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "n8n9"), FOURFOLD_CHECKMATE, BLUE | GREEN);
}

TEST(it_needs_both_other_tokens)
{
    assert_notation(SCENE("bRg9", .rules = "SelfCheck CaptureTheKing"), "h1g1", "Kh1-g1");
    assert_illegal(SCENE("bRg9", .rules = "SelfCheck 2-check"), "h1g1");
}
