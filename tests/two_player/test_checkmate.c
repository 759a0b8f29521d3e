#include "support.h"

TEST(mate_ends_the_game_at_once)
{
    const fourfold_game *game = game_after("start", "e4 g5 Nc3 f6 Qh5");
    assert_ending(game, FOURFOLD_CHECKMATE, ONLY(FOURFOLD_WHITE));
    assert_int_equal(game_state(game).in_check, ONLY(FOURFOLD_BLACK));
    assert_string_equal(legal_moves(fourfold_game_position(game)), "");
}

TEST(a_fen_can_be_mate_already)
{
    assert_ending(new_game("k7/8/8/8/8/8/5nPP/6RK w - - 0 1"), FOURFOLD_CHECKMATE,
                  ONLY(FOURFOLD_BLACK));
}

TEST(a_bare_position_knows_mate_too)
{
    fourfold_position *position = new_position("7k/6pp/8/8/8/8/8/KR6 w - - 0 1");
    fourfold_position_make(position, move_named(position, "Rb8"), NULL);
    assert_int_equal(position_state(position).ending, FOURFOLD_CHECKMATE);
    assert_int_equal(position_state(position).winners, ONLY(FOURFOLD_WHITE));
}

TEST(a_finished_game_takes_nothing_but_undo)
{
    static const char *const steps[] = {"Kf7",   "resign", "resign:white", "flag",
                                        "agree", "claim",  "claim:Kf7"};
    fourfold_game *game = game_after("start", "e4 g5 Nc3 f6 Qh5");
    for (size_t i = 0; i < COUNT(steps); i++) {
        assert_refused(game, steps[i], FOURFOLD_ILLEGAL_MOVE, "has ended");
    }
    play(game, "undo");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}
