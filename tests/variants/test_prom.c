/* Prom=N moves the promotion rank. */
#include "scene.h"

TEST(it_counts_from_each_owners_edge)
{
    fourfold_game *game = after(SCENE("rPe5 bPe10 yPj10 gPj5", .rules = "Prom=6 PromoteTo=D"),
                                "e5e6d e10f10d j10j9d j5i5d");
    assert_pieces(game, "rDe6 bDf10 yDj9 gDi5");
}

TEST(the_usual_rank_is_then_ordinary)
{
    assert_moves_from(SCENE("rPe7", .rules = "Prom=14 PromoteTo=D"), "e7", "e7e8");
    assert_moves_from(SCENE("rPe13", .rules = "Prom=14 PromoteTo=D"), "e13", "e13e14d");
}

TEST(a_double_step_can_promote)
{
    assert_moves_from(SCENE("rPe2", .rules = "Prom=4 PromoteTo=D"), "e2", "e2e3 e2e4d");
}

TEST(at_99_a_pawn_never_promotes)
{
    assert_moves_from(SCENE("rPe13", .rules = "Prom=99 PromoteTo=D"), "e13", "e13e14");
    assert_moves_from(SCENE("rPe14", .rules = "Prom=99 PromoteTo=D"), "e14", "");
}
