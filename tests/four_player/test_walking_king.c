/* What a resigned king does, with DeadKingWalking and without. */
#include "scene.h"

TEST(it_moves_on_each_turn)
{
    fourfold_game *game = after(SCENE("rRb10", .extras = BLUE_RESIGNED), "h1h2");
    assert_turn(game, FOURFOLD_BLUE);
    assert_string_equal(legal_moves(fourfold_game_position(game)), "a7a6 a7a8");
}

TEST(it_may_castle)
{
    fourfold_game *game = after(SCENE("rRe5 bRa4", .kingside = BLUE), "e5e4 resign");
    assert_legal(after(game, "g14g13 n8n9 e4e3"), "a7a5");
    assert_pieces(after(game, "O-O"), "bKa5 dbRa6");
}

TEST(it_attacks_its_neighbours)
{
    assert_illegal(SCENE("rKc7 rRe5", .extras = BLUE_RESIGNED), "c7b7 c7b6 c7b8");
}

TEST(it_earns_nothing)
{
    fourfold_game *game = after(SCENE("rRe5 rNb7", .extras = BLUE_RESIGNED), "h1h2 a7b7");
    assert_points(game, 0, 0, 0, 0);
}

TEST(it_can_be_mated)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .extras = BLUE_RESIGNED);
    assert_notation(game, "e9e4", "Re9-e4+#");
    assert_points(after(game, "e9e4"), 20, 0, 0, 0);
    assert_turn(game, FOURFOLD_YELLOW);
}

TEST(a_check_on_it_is_marked_but_earns_no_bonus)
{
    fourfold_game *game = SCENE("rRe5 gKn7", .extras = BLUE_RESIGNED);
    assert_notation(game, "e5e7", "Re5-e7++");
    assert_points(after(game, "e5e7"), 0, 0, 0, 0);
}

TEST(a_lone_r_uses_up_the_slot)
{
    const char *moves = "1. Re5-e6 .. R .. Kg14-g13 .. Kn8-n9\n2. Re6-e5 .. Ka7-a8";
    assert_int_equal(read_clean_game(SCENE_PGN4(moves, "rRe5"))->plies, 6);
}

TEST(a_move_with_r_or_t_is_the_kings_first)
{
    const Judged *game =
        read_clean_game(SCENE_PGN4("1. Re5-e6 .. Ka7-a8T .. Kg14-g13", "rRe5 bNd9"));
    assert_int_equal(game->state.players[FOURFOLD_BLUE], FOURFOLD_PLAYER_FLAGGED);
    assert_int_equal(game->plies, 3);
    assert_contains(game->written, "Ka7-a8T");
    game = read_game(SCENE_PGN4("1. Re5-e6 .. Nd9-e11R", "rRe5 bNd9"));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "");
}

TEST(without_the_token_it_stands_still_and_attacks_nothing)
{
    fourfold_game *game = SCENE("rKc7 rRe5", .extras = BLUE_RESIGNED, .rules = "");
    assert_turn(after(game, "c7b7"), FOURFOLD_YELLOW);
}

TEST(without_the_token_it_is_captured_and_not_mated)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .extras = BLUE_RESIGNED, .rules = "");
    assert_notation(game, "e9e4", "Re9-e4");
    assert_points(after(game, "e9e4 g14g13 n8n9"), 0, 0, 0, 0);
    assert_notation(game, "e4a4", "Re4xKa4");
    assert_points(after(game, "e4a4"), 20, 0, 0, 0);
}
