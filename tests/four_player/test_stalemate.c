/* In FFA a player is stalemated only when their own turn comes. */
#include "scene.h"

TEST(the_stalemated_player_scores_and_is_out)
{
    fourfold_game *game = after(SCENE(BLUE_STALEMATED_BY_C10B10), "c10b10");
    assert_points(game, 0, 20, 0, 0);
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_STALEMATED);
    assert_pieces(game, "dbKa4");
    assert_turn(game, FOURFOLD_YELLOW);
}

TEST(it_waits_for_their_turn_and_may_be_lifted)
{
    fourfold_game *game = after(SCENE("bKa4 rRj5 yRc10", .turn = 'Y'), "c10b10 n8n9");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_ACTIVE);
    assert_turn(after(game, "j5j6"), FOURFOLD_BLUE);
    assert_fate(after(game, "undo h1h2"), FOURFOLD_BLUE, FOURFOLD_PLAYER_STALEMATED);
}

TEST(a_walking_kings_points_are_shared_and_rounded_up)
{
    fourfold_game *game = SCENE(BLUE_STALEMATED_BY_C10B10, .extras = BLUE_RESIGNED);
    assert_points(after(game, "c10b10"), 7, 0, 7, 7);
    assert_pieces(game, "dbKa4");
}

TEST(it_can_leave_one_player)
{
    fourfold_game *game = SCENE(BLUE_STALEMATED_BY_C10B10, .dead = YELLOW | GREEN);
    assert_ending(after(game, "c10b10"), FOURFOLD_LAST_PLAYER, BLUE);
}

TEST(undo_takes_back_the_move_and_the_stalemate)
{
    fourfold_game *game = after(SCENE(BLUE_STALEMATED_BY_C10B10), "c10b10");
    assert_int_equal(fourfold_game_plies(game), 2);
    assert_fen(after(game, "undo"), SCENE_FEN(BLUE_STALEMATED_BY_C10B10));
    assert_int_equal(fourfold_game_plies(game), 0);
}

TEST(in_pgn4_it_is_a_token)
{
    const char *moves = "1. Rc10-b10 .. S .. Kg14-g13";
    assert_int_equal(read_clean_game(SCENE_PGN4(moves, BLUE_STALEMATED_BY_C10B10))->plies, 3);
    assert_contains(saved(after(SCENE(BLUE_STALEMATED_BY_C10B10), "c10b10 g14g13")), moves);
}

TEST(it_may_also_trail_the_ply_that_brings_it_about)
{
    const Judged *game =
        read_clean_game(SCENE_PGN4("1. Rc10-b10S .. Kg14-g13", BLUE_STALEMATED_BY_C10B10));
    assert_int_equal(game->state.points[FOURFOLD_BLUE], 20);
    game = read_clean_game(
        SCENE_PGN4("1. Rc10-b10 .. RS .. Kg14-g13", BLUE_STALEMATED_BY_C10B10 "bPk9"));
    assert_int_equal(game->state.points[FOURFOLD_RED], 7);
}

TEST(the_token_may_be_missing_at_the_very_end)
{
    const Judged *game = read_clean_game(SCENE_PGN4("1. Rc10-b10", BLUE_STALEMATED_BY_C10B10));
    assert_int_equal(game->state.points[FOURFOLD_BLUE], 20);
}

TEST(the_token_is_checked)
{
    const Judged *game = read_game(SCENE_PGN4("1. Rc10-d10 .. S", BLUE_STALEMATED_BY_C10B10));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Blue has a legal move");
    game = read_game(SCENE_PGN4("1. Rc10-b10 .. Kg14-g13", BLUE_STALEMATED_BY_C10B10));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Blue is stalemated");
}
