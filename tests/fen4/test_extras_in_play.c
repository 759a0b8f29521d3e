/* Each extra drives play, and is kept up to date by it. */
#include "scene.h"

#define ROYAL_KNIGHT "rNe5 rKh1", .extras = "'royal':('e5','','','')"

TEST(royal_names_the_piece_that_can_be_checked)
{
    assert_illegal(SCENE("bRf11 " ROYAL_KNIGHT), "e5f7");
    assert_int_equal(game_state(SCENE("bRe11 " ROYAL_KNIGHT)).in_check, RED);
    assert_int_equal(game_state(SCENE("bRh11 " ROYAL_KNIGHT)).in_check, 0);
}

TEST(royal_follows_its_piece)
{
    assert_contains(game_fen(after(SCENE(ROYAL_KNIGHT), "e5f7")), "'royal':('f7',");
    fourfold_game *game = SCENE("rPe7", .extras = "'royal':('e7','','','')");
    assert_contains(game_fen(after(game, "e7e8d")), "'royal':('e8',");
}

TEST(another_king_is_an_ordinary_piece)
{
    fourfold_game *game = after(SCENE("bRh11 " ROYAL_KNIGHT), "e5f7 h11h1");
    assert_points(game, 0, 3, 0, 0);
    assert_fate(game, FOURFOLD_RED, FOURFOLD_PLAYER_ACTIVE);
}

TEST(a_royal_must_be_that_players_piece)
{
    assert_unplayable((Scene){"bNe5", .extras = "'royal':('e5','','','')"}, FOURFOLD_BAD_POSITION,
                      "e5");
}

TEST(resigned_flagged_and_stalemated_give_the_fates)
{
    fourfold_game *game =
        SCENE("rRe5 gRk5", .dead = YELLOW,
              .extras = "'flagged':(false,true,false,false),'stalemated':(false,false,true,false)");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_FLAGGED);
    assert_fate(game, FOURFOLD_YELLOW, FOURFOLD_PLAYER_STALEMATED);
    assert_contains(game_fen(after(SCENE(BLUE_STALEMATED_BY_C10B10), "c10b10")),
                    "'stalemated':(false,true,false,false)");
}

TEST(a_resigned_seat_is_dead_only_once_its_king_is_gone)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .extras = BLUE_RESIGNED);
    assert_contains(game_fen(game), "R-0,0,0,0-");
    assert_contains(game_fen(after(game, "e9e4")), "Y-0,1,0,0-");
}

TEST(game_over_ends_play)
{
    fourfold_game *game = SCENE("rRe5", .points = {3, 9, 9}, .extras = "'gameOver':'Adjourned'");
    assert_ending(game, FOURFOLD_GAME_OVER, BLUE | YELLOW);
    assert_illegal(game, "e5e6");
    assert_contains(game_fen(game), "'gameOver':'Adjourned'");
    assert_ending(SCENE("rRe5", .teams = true, .extras = "'gameOver':'1-0'"), FOURFOLD_GAME_OVER,
                  RED | YELLOW);
}

TEST(an_ending_writes_game_over_and_undo_removes_it)
{
    fourfold_game *game = after(SCENE(BLUE_MATED_BY_E9E4, .teams = true), "e9e4");
    assert_contains(game_fen(game), "'gameOver':'Checkmate. 1-0'");
    assert_lacks(game_fen(after(game, "undo")), "gameOver");
}

TEST(en_passant_names_the_square_and_the_pawn)
{
    fourfold_game *game =
        SCENE("rγg4 bPe4", .turn = 'B', .extras = "'enPassant':('f3:g4','','','')");
    assert_pieces(after(game, "e4f3"), "bPf3 g4");
}

TEST(a_right_whose_pawn_is_gone_is_dropped_and_an_impossible_one_refused)
{
    fourfold_game *game = SCENE("bPe4", .turn = 'B', .extras = "'enPassant':('f3:f4','','','')");
    assert_illegal(game, "e4f3");
    assert_lacks(game_fen(game), "enPassant");
    assert_unplayable((Scene){"rPf4", .extras = "'enPassant':('j9:f4','','','')"},
                      FOURFOLD_BAD_POSITION, "j9");
}

TEST(the_base_rank_is_where_pawns_double_step)
{
    fourfold_game *game = SCENE("rPe2 rPf4 gPk5", .extras = "'pawnBaseRank':4");
    assert_legal(game, "f4f6");
    assert_illegal(game, "e2e4");
    assert_legal(after(game, "e2e3 a7a8 g14g13"), "k5i5");
    assert_illegal(SCENE("rPe2", .extras = "'pawnsBaseRank':0"), "e2e4");
}

TEST(uniquify_and_unknown_labels_are_kept_and_change_nothing)
{
    fourfold_game *game = SCENE("rRe5", .extras = "'uniquify':8,'boxOffset':1");
    assert_true(fourfold_position_equal(fourfold_game_position(game),
                                        fourfold_game_position(SCENE("rRe5"))));
    assert_contains(game_fen(after(game, "e5e6")), "{'uniquify':8,'boxOffset':1}");
}

TEST(null_is_still_the_spelling_after_play)
{
    fourfold_game *game =
        after(SCENE("rRe5 gRk5", .extras = "'resigned':(null,true,null,null)"), "resign");
    assert_contains(game_fen(game), "'resigned':(true,true,null,null)");
}

TEST(no_corners_opens_the_corners)
{
    const char *fen = replaced(SCENE_FEN("rRd1", .extras = "'noCorners':true"), "x,x,x", "3");
    assert_legal(new_game(fen), "d1a1");
}

TEST(dim_is_the_playing_area)
{
    fourfold_game *game = SCENE("rRe5 rKh4 bKd7 yKh11 gKk8", .extras = "'dim':'8x8'");
    assert_legal(game, "e5e4 e5k5");
    assert_illegal(game, "e5e3 e5l5");
}

TEST(walls_make_any_shape)
{
    assert_moves_from(SCENE("rQe5 Xe6 xf6 Xd6 Xd5 xd4 Xe4 Xf4 Xg5"), "e5", "e5f5");
}
