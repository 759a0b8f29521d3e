/* Horde: pawns with no king. */
#include "variant.h"

#define GAME(position, steps) variant_game(FOURFOLD_HORDE, position, steps)

TEST(published_counts_hold)
{
    assert_perft(FOURFOLD_HORDE, "start", 4, 23310);
    assert_perft(FOURFOLD_HORDE, "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", 4, 33781);
}

TEST(a_double_step_from_the_first_rank_allows_no_en_passant)
{
    fourfold_game *game = GAME("4k3/8/8/8/8/1p6/8/P7 w - -", "a3");
    assert_fen(game, "4k3/8/8/8/8/Pp6/8/8 b - - 0 1");
    assert_forbidden(game, "bxa2", "nothing to take");
}

TEST(black_wins_by_taking_every_piece)
{
    assert_ending(GAME("4k3/4P3/8/8/8/8/8/8 b - -", "Kxe7"), FOURFOLD_HORDE_CAPTURED, BLACK_WINS);
    assert_ending(GAME("4k3/8/8/p7/P7/8/8/8 w - -", ""), FOURFOLD_STALEMATE, 0);
}

TEST(black_castles_as_usual)
{
    assert_forbidden(GAME("4k2r/6P1/8/8/8/8/8/8 b k -", ""), "O-O", "through check on f8");
}

TEST(a_lone_queen_wins_on_time_only_if_a_piece_can_hem_the_king_in)
{
    assert_ending(GAME("4k3/8/8/8/8/8/8/Q7 b - -", "flag"), FOURFOLD_INSUFFICIENT_MATERIAL, 0);
    assert_ending(GAME("4k3/7p/8/8/8/8/8/Q7 b - -", "flag"), FOURFOLD_TIMEOUT, WHITE_WINS);
}

TEST(the_horde_has_no_king)
{
    assert_not_playable(FOURFOLD_HORDE, "4k3/8/8/8/8/8/8/4K3 w - -", "White has a king");
    assert_not_playable(FOURFOLD_HORDE, "4k3/8/8/8/8/8/8/p6P w - -", "a1 stands on a back rank");
}
