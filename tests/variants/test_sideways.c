/* Sideways lets a pawn step along its rank. */
#include "scene.h"

#define RULES .rules = "EnPassant PromoteTo=D Sideways"

TEST(every_seat_steps_to_either_side_onto_an_empty_square)
{
    assert_moves_from(SCENE("rPe5", RULES), "e5", "e5d5 e5e6 e5f5");
    assert_moves_from(SCENE("bPe5", RULES, .turn = 'B'), "e5", "e5e4 e5e6 e5f5");
    assert_moves_from(SCENE("yPe10 dPd10", RULES, .turn = 'Y'), "e10", "e10e9 e10f10");
    assert_moves_from(SCENE("gPj5 rNj6", RULES, .turn = 'G'), "j5", "j5i5 j5j4");
    assert_moves_from(SCENE("rαe5", RULES), "e5", "e5d5 e5d6 e5f5 e5f6");
}

TEST(the_step_keeps_the_clock_and_the_double_step)
{
    fourfold_game *game = after(SCENE("rPe2", RULES, .clock = 7), "e2f2 a7a6 g14g13 n8n9");
    assert_int_equal(game_state(game).halfmove_clock, 11);
    assert_legal(game, "f2f4");
    assert_notation(game, "f2e2", "f2-e2");
}

TEST(positions_repeat_across_it)
{
    const char *round = "e5f5 h11h10 f5e5 h10h11 ";
    fourfold_game *game = after(after(SCENE("rKh4 yKh11 rPe5", RULES, TWO_PLAYERS), round), round);
    assert_int_equal(game_state(game).ending, FOURFOLD_THREEFOLD_REPETITION);
    assert_int_equal(read_clean_game(saved(game))->state.ending, FOURFOLD_THREEFOLD_REPETITION);
}

TEST(it_blocks_a_check_but_never_promotes)
{
    assert_moves_from(SCENE("rPg4 bRh9", RULES), "g4", "g4h4");
    assert_legal(SCENE("rPe8", RULES), "e8f8");
}

TEST(a_pinned_pawn_may_not_even_along_the_pin)
{
    assert_refused(SCENE("rKe5 rPg5 bRj5", RULES), "g5h5", FOURFOLD_ILLEGAL_MOVE, "under Sideways");
    assert_moves_from(SCENE("rKe5 rPg5 bRj5", RULES), "g5", "");
    assert_moves_from(SCENE("rKe5 rPg5 bRj5 yWj12", RULES), "g5", "");
    assert_legal(SCENE("rKe5 rPg5 bRj5", .rules = "Sideways CaptureTheKing"), "g5h5");
}

TEST(move_counts)
{
    assert_int_equal(paths_from(new_game_with("2PC", FOURFOLD_FFA, "EnPassant Sideways"), 4),
                     250145);
}
