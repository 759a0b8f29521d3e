#include "shuffles.h"
#include "support.h"

#define ONE_MOVE_SHORT KINGSIDE_SHUFFLE "Na3 Na6 Nb1"

TEST(the_third_occurrence_can_be_claimed_but_ends_nothing)
{
    fourfold_game *game = game_after("start", KINGSIDE_SHUFFLE QUEENSIDE_SHUFFLE);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_int_equal(fourfold_game_claimable(game), FOURFOLD_CLAIM_THREEFOLD);
    assert_int_equal(game_state(game).claimable, FOURFOLD_CLAIM_THREEFOLD);
    play(game, "claim");
    assert_ending(game, FOURFOLD_THREEFOLD_REPETITION, 0);
    assert_int_equal(fourfold_game_claimable(game), 0);
    assert_int_equal(fourfold_game_claimable_by(game, FOURFOLD_NO_MOVE), 0);
}

TEST(the_second_cannot)
{
    assert_refused(game_after("start", KINGSIDE_SHUFFLE), "claim", FOURFOLD_ILLEGAL_MOVE, "claim");
}

TEST(an_unclaimed_draw_lapses)
{
    fourfold_game *game = game_after("start", KINGSIDE_SHUFFLE QUEENSIDE_SHUFFLE "Nf3");
    assert_int_equal(fourfold_game_claimable(game), 0);
    assert_refused(game, "claim", FOURFOLD_ILLEGAL_MOVE, "claim");
}

TEST(claimable_by_a_move_is_a_question_of_its_own)
{
    const fourfold_game *game = game_after("start", ONE_MOVE_SHORT);
    const fourfold_position *position = fourfold_game_position(game);
    assert_int_equal(fourfold_game_claimable(game), 0);
    assert_int_equal(fourfold_game_claimable_by(game, FOURFOLD_NO_MOVE), FOURFOLD_CLAIM_THREEFOLD);
    assert_int_equal(fourfold_game_claimable_by(game, move_named(position, "Nb8")),
                     FOURFOLD_CLAIM_THREEFOLD);
    assert_int_equal(fourfold_game_claimable_by(game, move_named(position, "Nb4")), 0);
}

TEST(a_claim_may_name_the_move)
{
    fourfold_game *game = game_after("start", ONE_MOVE_SHORT " claim:Nb8");
    assert_ending(game, FOURFOLD_THREEFOLD_REPETITION, 0);
    assert_int_equal(game_state(game).repetitions, 3);
}

TEST(a_claim_that_names_the_wrong_move_does_not_play_it)
{
    fourfold_game *game = game_after("start", ONE_MOVE_SHORT);
    assert_refused(game, "claim:Nb4", FOURFOLD_ILLEGAL_MOVE, "claim");
    assert_refused(game, "claim:Na1", FOURFOLD_ILLEGAL_MOVE, "a1");
    assert_refused(game, "claim:Nb9", FOURFOLD_BAD_MOVE, "rank 9");
}
