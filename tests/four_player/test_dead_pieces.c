/* Dead pieces block, attack nothing, and are worth nothing. */
#include "scene.h"

TEST(they_block)
{
    assert_illegal(SCENE("rRe4 dPe6"), "e4e7");
    assert_moves_from(SCENE("rPe2 dNe3"), "e2", "");
    assert_int_equal(game_state(SCENE("dPh4 bRh9")).in_check, 0);
}

TEST(they_attack_nothing)
{
    fourfold_game *game = SCENE("dbQh3 dbKf1 rPe2", .dead = BLUE);
    assert_int_equal(game_state(game).in_check, 0);
    assert_legal(game, "h1h2 h1g1");
}

TEST(anyone_takes_them_for_nothing)
{
    fourfold_game *game = SCENE("rRe4 dbQe6 yPj10 dbKi9", .dead = BLUE);
    assert_notation(game, "e4e6", "Re4xQe6");
    play(game, "e4e6 j10i9");
    assert_points(game, 0, 0, 0, 0);
    assert_pieces(game, "rRe6 yPi9");
}

TEST(a_seat_that_is_out_is_skipped)
{
    assert_turn(after(SCENE("rRe4", .dead = BLUE | YELLOW), "e4e5"), FOURFOLD_GREEN);
    assert_fate(SCENE("rRe4", .dead = BLUE), FOURFOLD_BLUE, FOURFOLD_PLAYER_DEAD);
}

TEST(a_seat_that_is_out_leaves_no_token)
{
    fourfold_game *game = after(SCENE("rRe4", .dead = BLUE), "e4e5 g14g13 n8n9 e5e6");
    assert_contains(saved(game), "1. Re4-e5 .. Kg14-g13 .. Kn8-n9\n2. Re5-e6");
}

TEST(a_bounty_keeps_its_colour_and_its_worth_but_attacks_nothing)
{
    fourfold_game *game = SCENE("rRe5 bRh5 dbQe9", .dead = BLUE);
    assert_int_equal(game_state(game).in_check, 0);
    assert_contains(game_fen(game), ",bR,");
    assert_points(after(game, "e5e9"), 0, 0, 0, 0);
    assert_points(after(game, "undo e5h5"), 5, 0, 0, 0);
}

TEST(a_piece_that_dies_on_a_bountys_square_is_none)
{
    fourfold_game *game = after(SCENE("rRe5 bNh5 yRh9", .dead = BLUE, .rules = "FatalCapture"),
                                "e5h5 g14g13 n8n7 resign");
    assert_points(after(game, "h9h5"), 3, 0, 0, 0);
}
