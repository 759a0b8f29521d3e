/* N-check gives each player N lives, and each new attacker of a royal costs one. */
#include "scene.h"

static void assert_lives(const fourfold_game *game, const char *lives)
{
    assert_true(game_state(game).has_lives);
    assert_contains(game_fen(game), printed("'lives':(%s)", lives));
}

TEST(a_check_costs_a_life)
{
    fourfold_game *game = after(SCENE("rRe5", .rules = "5-check"), "e5g5");
    assert_lives(game, "5,5,4,5");
    assert_lives(after(game, "a7a8"), "5,5,4,5");
    assert_lives(after(game, "undo undo"), "5,5,5,5");
}

TEST(a_double_check_costs_two)
{
    assert_lives(after(SCENE("rRg5 rNg10", .rules = "3-check"), "g10f12"), "3,3,1,3");
}

TEST(none_left_counts_as_mate)
{
    fourfold_game *game = SCENE("rRg5 rNg10", .rules = "1-check");
    assert_notation(game, "g10f12", "Ng10-f12+#");
    assert_lives(after(game, "g10f12"), "1,1,0,1");
    assert_fate(game, FOURFOLD_YELLOW, FOURFOLD_PLAYER_CHECKMATED);
    assert_points(game, 20, 0, 0, 0);
}

TEST(in_teams_when_that_players_turn_comes)
{
    fourfold_game *game = after(SCENE("rRe5 gRk10", .teams = true, .rules = "1-check"), "e5e8");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "a7a6 g14g13"), FOURFOLD_CHECKMATE, RED | YELLOW);
}

TEST(the_positions_lives_come_first)
{
    assert_lives(after(SCENE("rRe5", .rules = "3-check", .extras = "'lives':(1,9,2,4)"), "e5e7"),
                 "1,8,2,4");
}

TEST(a_lost_life_makes_another_position)
{
    const char *round = "e5e7 a7a6 g14g13 n8n9 e7e5 a6a7 g13g14 n9n8 ";
    assert_ending(after(SCENE("rRe5", .rules = "9-check"), repeated(round, 3)), FOURFOLD_CONTINUE,
                  0);
}

TEST(without_it_there_are_no_lives)
{
    assert_false(game_state(SCENE("rRe5")).has_lives);
}

TEST(lives_may_be_given_by_seat)
{
    fourfold_state state = game_state(SCENE("", .rules = "3-5-4-12-check"));
    assert_memory_equal(state.lives, ((int32_t[]){3, 5, 4, 12}), sizeof state.lives);
}
