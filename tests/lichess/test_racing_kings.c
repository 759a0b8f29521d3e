/* Racing Kings: the race, with no checks. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_RACING_KINGS, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_RACING_KINGS, "start", 4, 296242);
    assert_perft(FOURFOLD_RACING_KINGS, "8/8/1rk4K/8/8/8/2bnNBR1/qrbnNBRQ b - -", 4, 661533);
}

TEST(no_move_may_give_check)
{
    assert_forbidden(GAME("start", ""), "Nc3", "no move may give check");
    assert_forbidden(GAME("8/8/8/8/8/8/k2N3R/7K w - -", ""), "Nf3", "no move may give check");
    assert_not_playable(FOURFOLD_RACING_KINGS, "8/8/8/8/8/8/k6R/7K b - -", "Black is in check");
}

TEST(black_has_one_move_to_draw_level)
{
    fourfold_game *game = GAME("8/1K4k1/8/8/8/8/8/8 w - -", "Kb8");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    play(game, "Kg8");
    assert_ending(game, FOURFOLD_RACE, 0);
    play(game, "undo Kg6");
    assert_ending(game, FOURFOLD_RACE, WHITE_WINS);
}

TEST(the_race_ends_at_once_if_the_other_king_cannot_follow)
{
    assert_notation(GAME("8/1K6/6k1/8/8/8/8/8 w - -", ""), "Kb8", "Kb8#");
    assert_ending(GAME("8/1K4k1/8/8/8/8/8/8 b - -", "Kg8"), FOURFOLD_RACE, BLACK_WINS);
}
