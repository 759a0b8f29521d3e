/* AnyCapture lets a player take their own and a partner's pieces. */
#include "scene.h"

#define RULES .rules = "AnyCapture"

TEST(ones_own_piece_scores_nothing_and_resets_the_clock)
{
    fourfold_game *game = after(SCENE("rRe5 rQe9 bPb5", RULES, .clock = 9), "e5e9");
    assert_pieces(game, "rRe9");
    assert_points(game, 0, 0, 0, 0);
    assert_int_equal(game_state(game).halfmove_clock, 0);
}

TEST(a_partners_piece_may_be_taken_but_no_friendly_royal)
{
    assert_legal(SCENE("rRg5 yNe5", RULES, .teams = true), "g5e5");
    assert_refused(SCENE("rRg5", RULES, .teams = true), "g5g14", FOURFOLD_ILLEGAL_MOVE,
                   "AnyCapture");
    assert_refused(SCENE("rRh5", RULES), "h5h1", FOURFOLD_ILLEGAL_MOVE, "AnyCapture");
}

TEST(friends_give_no_check)
{
    assert_int_equal(game_state(SCENE("yRh5", RULES, .teams = true)).in_check, 0);
}

TEST(immune_zombies_stay_immune)
{
    const char *extras = BLUE_RESIGNED ",'zombieImmune':(false,true,false,false)";
    assert_illegal(SCENE("rRe5 bNe9", RULES, .extras = extras), "e5e9");
}

TEST(the_capturer_plays_on_and_an_exchange_counts_the_loss)
{
    fourfold_game *game = SCENE("rRe5 rNe9", RULES);
    const fourfold_position *position = fourfold_game_position(game);
    assert_int_equal(fourfold_position_exchange_value(position, move_named(position, "e5e9")), -3);
    assert_legal(after(game, "e5e9 a7a6 g14g13 n8n7"), "e9e5");
}
