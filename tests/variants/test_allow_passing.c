/* AllowPassing: `P` passes the turn. */
#include "reserves.h"

TEST(a_pass_is_a_ply_that_counts_for_fifty_moves)
{
    fourfold_game *game = after(SCENE("rRe5", .rules = "AllowPassing"), "P");
    assert_turn(game, FOURFOLD_BLUE);
    assert_int_equal(game_state(game).halfmove_clock, 1);
    assert_contains(saved(after(game, "pass")), "1. P .. P");
    assert_int_equal(count_paths(usual_duel("AllowPassing"), 2), 21 * 21);
}

TEST(not_in_check_and_not_without_the_rule)
{
    assert_why(SCENE("bRh5", .rules = "AllowPassing"), "P",
               "under AllowPassing, a player in check");
    assert_why(new_game("4PC"), "P", "no rule of this game allows a pass");
    assert_forbidden("AllowPassing Giveaway", "AllowPassing and Giveaway");
}

TEST(a_player_who_can_pass_is_not_stalemated)
{
    fourfold_game *game =
        after(SCENE(BLUE_STALEMATED_BY_C10B10, .rules = "AllowPassing"), "c10b10");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "P");
}

TEST(it_ends_the_passers_en_passant_right)
{
    fourfold_game *game = after(usual_duel("AllowPassing"), "h5h7 P");
    assert_contains(game_fen(game), "h6:h7");
    assert_lacks(game_fen(after(game, "P")), "enPassant");
}

TEST(passes_repeat_a_position_in_a_record_too)
{
    fourfold_game *game = after(usual_duel("AllowPassing"), "P P P P");
    assert_ending(game, FOURFOLD_THREEFOLD_REPETITION, 0);
    assert_string_equal(read_clean_game(saved(game))->fen, game_fen(game));
}
