/* OppositeSideCastling takes a right from the seat opposite. */
#include "scene.h"

#define RULES .rules = "OppositeSideCastling"
#define ROOKS                                                                                      \
    "rRd1 rRk1 yRd14 yRk14 bRa4 bRa11", .kingside = RED | BLUE | YELLOW,                           \
                                        .queenside = RED | BLUE | YELLOW

TEST(the_opposite_seat_alone_loses_the_right_of_that_name)
{
    for (int teams = 0; teams < 2; teams++) {
        fourfold_game *game = after(SCENE(ROOKS, RULES, .teams = teams), "O-O a7b7");
        assert_int_equal(game_state(game).kingside, 0);
        assert_int_equal(game_state(game).queenside, YELLOW);
        assert_refused(game, "O-O", FOURFOLD_ILLEGAL_MOVE, "OppositeSideCastling");
        game = after(SCENE(ROOKS, RULES, .teams = teams), "O-O-O");
        assert_int_equal(game_state(game).kingside, BLUE | YELLOW);
        assert_int_equal(game_state(game).queenside, BLUE);
    }
}
