#include "support.h"

TEST(pieces_move_until_they_meet_something)
{
    const fourfold_game *game = new_game("7k/8/8/p7/8/2P5/1B6/RN5K w - - 0 1");
    assert_moves_from(game, "a1", "a1a2 a1a3 a1a4 a1a5");
    assert_moves_from(game, "b1", "b1a3 b1d2");
    assert_moves_from(game, "b2", "b2a3 b2c1");
    assert_moves_from(game, "h1", "h1g1 h1g2 h1h2");
}

TEST(only_a_piece_of_the_player_to_move_has_moves)
{
    const fourfold_game *game = new_game("start");
    assert_moves_from(game, "e4", "");
    assert_moves_from(game, "e7", "");
    assert_moves_from(game, "i2", "");
    assert_moves_from(game, "e10", "");
}

TEST(pawns_push_onto_empty_squares_and_take_diagonally)
{
    const fourfold_game *game = new_game("4k3/8/8/8/2p5/p6p/P1P3P1/4K3 w - - 0 1");
    assert_moves_from(game, "a2", "");
    assert_moves_from(game, "c2", "c2c3");
    assert_moves_from(game, "g2", "g2g3 g2g4 g2h3");
}

TEST(a_short_list_still_gives_the_whole_count)
{
    fourfold_move moves[4] = {0};
    const fourfold_position *position = new_position("start");
    assert_int_equal(fourfold_position_legal_moves(position, NULL, 0), 20);
    assert_int_equal(fourfold_position_legal_moves(position, moves, 3), 20);
    assert_int_not_equal(moves[2], FOURFOLD_NO_MOVE);
    assert_int_equal(moves[3], FOURFOLD_NO_MOVE);
    assert_int_equal(fourfold_position_moves_from(position, square_named("b1"), NULL, 0), 2);
}

static const char *attackers(const char *fen, const char *square, fourfold_player player)
{
    fourfold_square found[FOURFOLD_MAX_SQUARES];
    size_t count = fourfold_position_attackers(new_position(fen), square_named(square), player,
                                               found, COUNT(found));
    const char *names = "";
    for (int file = 0; file < 8; file++) {
        for (size_t i = 0; i < count; i++) {
            if (FOURFOLD_FILE(found[i]) == file) {
                names = printed("%s%c%d ", names, 'a' + file, FOURFOLD_RANK(found[i]) + 1);
            }
        }
    }
    return names;
}

TEST(attackers_include_pinned_pieces_and_not_those_behind)
{
    const char *fen = "4r2k/8/8/8/8/2P5/3RN3/3QK1B1 w - - 0 1";
    assert_string_equal(attackers(fen, "d4", FOURFOLD_WHITE), "c3 d2 e2 g1 ");
    assert_string_equal(attackers(fen, "c4", FOURFOLD_WHITE), "");
    assert_string_equal(attackers(fen, "e2", FOURFOLD_BLACK), "e8 ");
    assert_string_equal(attackers(fen, "j9", FOURFOLD_BLACK), "");
    assert_string_equal(attackers(fen, "d4", FOURFOLD_YELLOW), "");
    assert_string_equal(attackers(fen, "d4", FOURFOLD_NOBODY), "");
}
