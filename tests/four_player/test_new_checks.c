/* A king is newly checked when it gains an attacker; two or three at once earn a bonus. */
#include "scene.h"

static void assert_checks(fourfold_game *game, const char *notation, int bonus)
{
    assert_notation(game, notation, notation);
    assert_points(after(game, notation), bonus, 0, 0, 0);
}

TEST(one_king_earns_nothing)
{
    assert_checks(SCENE("rRe5"), "Re5-e7+", 0);
}

TEST(two_earn_one_point_with_any_piece)
{
    assert_checks(SCENE("rQe5"), "Qe5-g7++", 1);
    assert_checks(SCENE("rRe5 gKn7"), "Re5-e7++", 1);
    assert_checks(SCENE("rNd5 bKe8 yKg8"), "Nd5-f6++", 1);
}

TEST(three_earn_five_with_any_piece)
{
    assert_checks(SCENE("rQe5 gKn7"), "Qe5-g7+++", 5);
    assert_checks(SCENE("rNd5 bKe8 yKg8 gKh5"), "Nd5-f6+++", 5);
}

TEST(another_players_uncovered_piece_counts)
{
    assert_checks(SCENE("rNg9 gRg5 bKd10"), "Ng9-f11++", 1);
}

TEST(a_king_already_in_check_counts_if_it_gains_an_attacker)
{
    assert_checks(SCENE("rRe5 gKn7 yRn11"), "Re5-e7++", 1);
}

TEST(so_does_an_attacker_that_moves_and_attacks_still)
{
    assert_checks(SCENE("rQe7"), "Qe7-g7++", 1);
}

TEST(a_standing_check_does_not_count)
{
    assert_checks(SCENE("rRe5 yRn11"), "Re5-e7+", 0);
}

TEST(two_attackers_of_one_king_count_once)
{
    assert_checks(SCENE("rNg9 rRg5 yKg11"), "Ng9-e10+", 0);
}
