#include "support.h"

static fourfold_game *with_clock(int plies)
{
    return new_game(printed("7k/6pp/8/8/8/8/P7/KR6 w - - %d 90", plies));
}

TEST(a_hundred_plies_can_be_claimed_but_end_nothing)
{
    fourfold_game *game = with_clock(100);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_int_equal(fourfold_game_claimable(game), FOURFOLD_CLAIM_FIFTY_MOVES);
    play(game, "claim");
    assert_ending(game, FOURFOLD_FIFTY_MOVE_RULE, 0);
}

TEST(ninety_nine_need_a_move_to_be_named)
{
    fourfold_game *game = with_clock(99);
    assert_int_equal(fourfold_game_claimable(game), 0);
    assert_int_equal(fourfold_game_claimable_by(game, FOURFOLD_NO_MOVE),
                     FOURFOLD_CLAIM_FIFTY_MOVES);
    assert_refused(game, "claim", FOURFOLD_ILLEGAL_MOVE, "claim");
    assert_refused(game, "claim:a3", FOURFOLD_ILLEGAL_MOVE, "claim");
    play(game, "claim:Rc1");
    assert_ending(game, FOURFOLD_FIFTY_MOVE_RULE, 0);
}

TEST(ninety_eight_are_too_few)
{
    assert_int_equal(fourfold_game_claimable_by(with_clock(98), FOURFOLD_NO_MOVE), 0);
    assert_refused(with_clock(98), "claim:Rc1", FOURFOLD_ILLEGAL_MOVE, "claim");
}

TEST(a_pawn_move_ends_the_claim)
{
    fourfold_game *game = with_clock(120);
    play(game, "a3");
    assert_int_equal(fourfold_game_claimable(game), 0);
}

TEST(a_mating_move_leaves_nothing_to_claim)
{
    fourfold_game *game = with_clock(99);
    assert_int_equal(
        fourfold_game_claimable_by(game, move_named(fourfold_game_position(game), "Rb8")), 0);
    play(game, "Rb8");
    assert_ending(game, FOURFOLD_CHECKMATE, ONLY(FOURFOLD_WHITE));
    assert_int_equal(game_state(game).claimable, 0);
}

TEST(both_claims_can_stand_together)
{
    fourfold_game *game = with_clock(95);
    play(game, repeated("Rc1 Kg8 Rb1 Kh8 ", 2));
    assert_int_equal(fourfold_game_claimable(game),
                     FOURFOLD_CLAIM_THREEFOLD | FOURFOLD_CLAIM_FIFTY_MOVES);
}

TEST(a_claim_by_a_move_that_mates_is_refused_for_that)
{
    assert_refused(new_game("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"), "claim:Ra8",
                   FOURFOLD_ILLEGAL_MOVE, "ends the game");
}
