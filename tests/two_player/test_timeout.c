#include "support.h"

/* White's time runs out, with these pieces beside the kings. */
static fourfold_game *flagged_with(const char *black, const char *white)
{
    return game_after(printed("k7/8/%s/8/8/%s/8/7K w - - 0 1", black, white), "flag");
}

TEST(either_player_can_lose_on_time)
{
    assert_ending(game_after("start", "flag"), FOURFOLD_TIMEOUT, ONLY(FOURFOLD_BLACK));
    fourfold_game *game = new_game("start");
    assert_int_equal(fourfold_game_flag(game, FOURFOLD_BLACK, NULL), FOURFOLD_OK);
    assert_ending(game, FOURFOLD_TIMEOUT, ONLY(FOURFOLD_WHITE));
}

TEST(it_is_a_draw_if_the_opponent_can_never_mate)
{
    static const char *const drawn[][2] = {{"8", "3Q4"},    {"8", "3P4"},   {"3n4", "3Q4"},
                                           {"3n4", "2QQ4"}, {"3b4", "3R4"}, {"3b4", "3Q4"},
                                           {"4b3", "2RB4"}};
    for (size_t i = 0; i < COUNT(drawn); i++) {
        assert_ending(flagged_with(drawn[i][0], drawn[i][1]), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    }
}

TEST(it_is_a_loss_if_any_mate_can_be_built)
{
    static const char *const lost[][2] = {{"3n4", "3P4"}, {"3n4", "3R4"}, {"3n4", "3B4"},
                                          {"3n4", "3N4"}, {"3b4", "3N4"}, {"3b4", "3P4"},
                                          {"3b4", "3B4"}, {"3nn3", "8"},  {"3p4", "3Q4"}};
    for (size_t i = 0; i < COUNT(lost); i++) {
        assert_ending(flagged_with(lost[i][0], lost[i][1]), FOURFOLD_TIMEOUT, ONLY(FOURFOLD_BLACK));
    }
}
