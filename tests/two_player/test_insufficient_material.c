#include "support.h"

static fourfold_game *with_ranks(const char *black, const char *white)
{
    return new_game(printed("k7/8/%s/8/8/%s/8/7K w - - 0 1", black, white));
}

TEST(material_that_cannot_mate_is_a_draw)
{
    static const char *const dead[][2] = {{"8", "8"},   {"8", "3N4"},   {"3n4", "8"},
                                          {"8", "3B4"}, {"4b3", "3B4"}, {"4b1b1", "1B1B4"}};
    for (size_t i = 0; i < COUNT(dead); i++) {
        assert_ending(with_ranks(dead[i][0], dead[i][1]), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    }
}

TEST(material_that_could_mate_plays_on)
{
    static const char *const alive[][2] = {{"3n4", "3N4"}, {"3b4", "3B4"}, {"3n4", "3B4"},
                                           {"8", "2NN4"},  {"8", "2BB4"},  {"8", "2NB4"},
                                           {"3p4", "8"},   {"8", "3R4"},   {"8", "3Q4"}};
    for (size_t i = 0; i < COUNT(alive); i++) {
        assert_ending(with_ranks(alive[i][0], alive[i][1]), FOURFOLD_CONTINUE, 0);
    }
}

TEST(a_capture_or_a_promotion_brings_it_about_at_once)
{
    fourfold_game *game = game_after("k7/8/8/8/8/8/6r1/7K w - - 0 1", "Kxg2");
    assert_ending(game, FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    assert_string_equal(legal_moves(fourfold_game_position(game)), "");
    assert_refused(game, "Kb8", FOURFOLD_ILLEGAL_MOVE, "has ended");
    assert_ending(game_after("8/k5P1/8/8/8/8/8/7K w - - 0 1", "g8=N"),
                  FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}
