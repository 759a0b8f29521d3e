#include "support.h"

#define LAST_PLY "7k/6pp/8/8/8/8/P7/KR6 w - - 149 90"

TEST(the_hundred_and_fiftieth_ply_ends_the_game)
{
    fourfold_game *game = new_game(LAST_PLY);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    play(game, "Rc1");
    assert_ending(game, FOURFOLD_SEVENTY_FIVE_MOVE_RULE, 0);
    assert_int_equal(game_state(game).claimable, 0);
    assert_refused(game, "h6", FOURFOLD_ILLEGAL_MOVE, "has ended");
}

TEST(mate_outranks_it)
{
    assert_ending(game_after(LAST_PLY, "Rb8"), FOURFOLD_CHECKMATE, ONLY(FOURFOLD_WHITE));
}

TEST(a_pawn_move_escapes_it)
{
    assert_ending(game_after(LAST_PLY, "a4"), FOURFOLD_CONTINUE, 0);
}

TEST(a_fen_can_be_past_it)
{
    assert_ending(new_game(replaced(LAST_PLY, "149", "151")), FOURFOLD_SEVENTY_FIVE_MOVE_RULE, 0);
}
