#include "shuffles.h"
#include "support.h"

TEST(the_fifth_occurrence_ends_the_game_however_it_came_about)
{
    fourfold_game *game =
        game_after("start", KINGSIDE_SHUFFLE QUEENSIDE_SHUFFLE KINGSIDE_SHUFFLE "Nf3 Nf6 Ng1");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    play(game, "Ng8");
    assert_ending(game, FOURFOLD_FIVEFOLD_REPETITION, 0);
    assert_int_equal(game_state(game).repetitions, 5);
    assert_int_equal(game_state(game).claimable, 0);
    assert_string_equal(legal_moves(fourfold_game_position(game)), "");
    assert_refused(game, "e4", FOURFOLD_ILLEGAL_MOVE, "has ended");
}

TEST(a_bare_position_leaves_it_to_games)
{
    static const char *const shuffle[] = {"Nh3", "Nh6", "Ng1", "Ng8"};
    fourfold_position *position = new_position("start");
    for (size_t ply = 0; ply < 40; ply++) {
        fourfold_position_make(position, move_named(position, shuffle[ply % 4]), NULL);
    }
    assert_int_equal(position_state(position).ending, FOURFOLD_CONTINUE);
}
