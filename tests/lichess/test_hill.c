/* King of the Hill. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_HILL, position, steps)

TEST(a_king_in_the_centre_wins)
{
    fourfold_game *game = GAME("start", "e3 e6 Ke2 Ke7 Kd3 Kd6");
    assert_notation(game, "Kd4", "Kd4#");
    play(game, "Kd4");
    assert_ending(game, FOURFOLD_KING_OF_THE_HILL, WHITE_WINS);
    assert_forbidden(game, "a6", "a king on the hill");
}

TEST(the_hill_must_be_safe)
{
    assert_forbidden(GAME("3rk3/8/8/8/8/4K3/8/8 w - -", ""), "Kd4", "would be in check");
}

TEST(a_bare_king_can_win)
{
    assert_ending(GAME("4k3/8/8/8/8/8/8/4K3 w - -", "flag"), FOURFOLD_TIMEOUT, BLACK_WINS);
}
