/* In FFA, resigning or running out of time kills the army and leaves the king. */
#include "scene.h"

TEST(the_army_dies_and_the_king_stands)
{
    fourfold_game *game = after(SCENE("rRe5 bNd9"), "e5e6 resign");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_RESIGNED);
    assert_pieces(game, "bKa7 dbNd9");
    assert_points(game, 0, 0, 0, 0);
    assert_contains(game_fen(game), "-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-");
    assert_contains(game_fen(game), "'resigned':(false,true,false,false)");
}

TEST(a_timeout_is_the_same_under_another_name)
{
    fourfold_game *game = after(SCENE("rRe5 bNd9"), "e5e6 flag");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_FLAGGED);
    assert_pieces(game, "bKa7 dbNd9");
    assert_contains(game_fen(game), "'flagged':(false,true,false,false)");
}

TEST(a_named_player_goes_out_when_their_turn_comes)
{
    fourfold_game *game = after(SCENE("rRe5 yNd9"), "resign:yellow e5e4");
    assert_fate(game, FOURFOLD_YELLOW, FOURFOLD_PLAYER_ACTIVE);
    assert_fate(after(game, "a7a6"), FOURFOLD_YELLOW, FOURFOLD_PLAYER_RESIGNED);
    assert_pieces(game, "dyNd9");
}

TEST(with_two_active_a_named_player_goes_out_at_once)
{
    fourfold_game *game = after(SCENE("rRe5 yRd9", .dead = BLUE | GREEN), "flag:yellow");
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED);
    assert_points(game, 20, 0, 0, 0);
}

TEST(nobody_goes_out_twice)
{
    fourfold_game *game = after(SCENE("rRe5", .dead = GREEN), "e5e6 resign");
    assert_refused(game, "resign:blue", FOURFOLD_ILLEGAL_MOVE, "Blue");
    assert_refused(game, "flag:green", FOURFOLD_ILLEGAL_MOVE, "Green");
}

TEST(undo_takes_it_back)
{
    assert_fen(after(SCENE("rRe5 rNd9"), "resign undo"), SCENE_FEN("rRe5 rNd9"));
}

TEST(a_king_that_only_its_army_could_save_is_mated_by_the_checker)
{
    fourfold_game *game = after(SCENE("bKa4 rRj5 gRe9 bRc10", .turn = 'G'), "e9e4 h1h2 resign");
    assert_points(game, 0, 0, 0, 20);
    assert_pieces(game, "dbKa4");
    assert_contains(saved(game), "R#");
    assert_contains(saved(after(game, "undo flag")), "T#");
}

TEST(resigning_in_check_with_a_move_left_scores_nothing)
{
    fourfold_game *game = after(SCENE("rRe5"), "e5e7 resign");
    assert_points(game, 0, 0, 0, 0);
    assert_lacks(saved(game), "#");
}

TEST(a_record_that_says_mate_all_the_same_pays_once)
{
    const char *paid = "1. Re9-e6+ .. R# .. Kg14-g13 .. Kn8-n9\n";
    const char *pieces = "bKa6 rRe9 rRj10";
    assert_int_equal(read_game(SCENE_PGN4(paid, pieces))->state.points[FOURFOLD_RED], 20);
    assert_points(loaded(saved(loaded(SCENE_PGN4(paid, pieces)))), 20, 0, 0, 0);
    const char *rest = "2. Kh1-h2 .. Ka6-a5 .. Kg13-g14 .. Kn9-n8\n"
                       "3. Rj10-j5+ .. Ka5-a4 .. Kg14-g13 .. Kn8-n9\n4. Re6-e4+#";
    const Judged *game = read_game(SCENE_PGN4(printed("%s%s", paid, rest), pieces));
    assert_int_equal(game->error.code, FOURFOLD_OK);
    assert_int_equal(game->state.points[FOURFOLD_RED], 20);
}

TEST(the_last_player_gets_every_standing_king)
{
    fourfold_game *game = SCENE("rRe5 bRd9 yRj10 gRk6", .rules = "");
    assert_points(after(game, "e5e6 resign flag"), 0, 0, 0, 0);
    assert_points(after(game, "resign"), 60, 0, 0, 0);
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED);
}

TEST(a_claimed_win_is_a_resignation)
{
    fourfold_game *game = SCENE("rRe5 yRd9", .dead = BLUE | GREEN, .points = {41, 0, 20});
    assert_points(after(game, "resign"), 41, 0, 40, 0);
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED);
}
