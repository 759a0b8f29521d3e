/* Atomic makes every capture a blast. */
#include "scene.h"

#define RULES .rules = "EnPassant PromoteTo=D Atomic"

TEST(a_blast_spares_only_pawns_and_scores_only_the_victim)
{
    fourfold_game *game = SCENE("rRe5 bNe9 yQd10 gPf9 dRf10 dPd9 rBd8 Xf8", RULES);
    assert_pieces(after(game, "e5e9"), "e5 e9 d10 gPf9 f10 dPd9 d8 Xf8");
    assert_points(game, 3, 0, 0, 0);
}

TEST(taking_a_dead_piece_starts_none)
{
    assert_pieces(after(SCENE("rRe5 dNe9 yQd10", RULES), "e5e9"), "rRe9 yQd10");
}

TEST(dead_walls_and_immune_zombies_survive)
{
    fourfold_game *game = SCENE("rRe5 yNe9 dRf10 bQd10", .rules = "Atomic DeadWall",
                                .extras = BLUE_RESIGNED ",'zombieImmune':(false,true,false,false)");
    assert_pieces(after(game, "e5e9"), "e9 dRf10 bQd10");
}

TEST(en_passant_centres_on_the_landing_square)
{
    assert_pieces(after(SCENE("rPf2 bPe4 yNg2 yNg5", RULES), "f2f4 e4f3"), "f3 f4 e4 g2 yNg5");
}

TEST(each_royal_blown_up_pays_and_is_marked_even_in_check)
{
    fourfold_game *game = SCENE("rRe5 bNe9 bKd10 yKf10 yRh5 gPm5", RULES);
    assert_notation(game, "e5e9", "Re5xNe9##");
    assert_points(after(game, "e5e9"), 43, 0, 0, 0);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}

TEST(ones_own_and_a_partners_royal_may_not_be_blown_up)
{
    assert_refused(SCENE("rRg5 bNg2 bKf3", RULES), "g5g2", FOURFOLD_ILLEGAL_MOVE,
                   "under Atomic, a player cannot blow up their own");
    assert_refused(SCENE("rRg5 bNg13", RULES, .teams = true), "g5g13", FOURFOLD_ILLEGAL_MOVE,
                   "partner's royal");
}

TEST(royals_never_capture_and_so_may_touch)
{
    assert_refused(SCENE("bNh2", RULES), "h1h2", FOURFOLD_ILLEGAL_MOVE,
                   "under Atomic, a royal cannot capture");
    assert_legal(SCENE("bKh3 bPb5", RULES), "h1h2");
}

TEST(a_touching_royal_shields_only_from_its_own_army)
{
    assert_int_equal(game_state(SCENE("bKg2 bRh9", RULES)).in_check, 0);
    assert_int_equal(game_state(SCENE("bKg2 yRh9", RULES)).in_check, RED);
}

TEST(a_shielded_royal_does_not_castle_through_the_line_that_it_leaves)
{
    assert_illegal(SCENE("rRk1 bKg2 bRd1", RULES, .kingside = RED), "h1j1");
    assert_legal(SCENE("rRk1 bKh2 bRd1", RULES, .kingside = RED), "h1j1");
}

TEST(an_exploded_rook_loses_its_right)
{
    fourfold_game *game = SCENE("rRk1 rPj2 bRj9", RULES, .kingside = RED, .turn = 'B');
    assert_int_equal(game_state(after(game, "j9j2")).kingside, 0);
}

TEST(only_bare_kings_are_insufficient)
{
    assert_ending(SCENE("rKh4 yKh11 rNe5", RULES, TWO_PLAYERS), FOURFOLD_CONTINUE, 0);
    assert_ending(SCENE("rKh4 yKh11", RULES, TWO_PLAYERS), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}

TEST(move_counts)
{
    assert_int_equal(paths_from(new_game_with("2PC", FOURFOLD_FFA, "EnPassant Atomic"), 4), 197326);
}
