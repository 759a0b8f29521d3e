/* Crazyhouse: what is captured goes to the bank, and may be dropped. */
#include "reserves.h"

TEST(a_capture_scores_and_is_banked_and_can_be_dropped)
{
    fourfold_game *game = after(SCENE("rRd4 bNd9", .rules = "Crazyhouse"), "d4d9");
    assert_points(game, 3, 0, 0, 0);
    assert_pocket(game, FOURFOLD_RED, "N");
    assert_contains(game_fen(game), "'bank':('rN','','','')");
    after(game, "a7a6 g14g13 n8n7");
    assert_notation(game, "N@c5", "@rN-c5+");
    assert_pieces(after(game, "@rN-c5+"), "rNc5");
    assert_lacks(game_fen(game), "bank");
}

TEST(every_spelling_of_a_drop)
{
    const fourfold_position *position =
        fourfold_game_position(duel("Crazyhouse", "rKh4 yKh11", "'bank':('rPx3,rB','','',''),"));
    const char *spellings[] = {"@rP-g6", "@P-g6", "@rPg6", "@g6", "P@g6", "p@g6"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        assert_string_equal(notation_of(position, move_named(position, spellings[i])), "@rP-g6");
    }
    fourfold_move drop = move_named(position, "b@e6");
    assert_int_equal(fourfold_move_drop(drop), 'B');
    assert_int_equal(fourfold_move_from(drop), FOURFOLD_NO_SQUARE);
    assert_int_equal(fourfold_move_promotion(drop), 0);
}

TEST(a_promoted_piece_is_banked_as_the_pawn_that_it_was)
{
    fourfold_game *game = after(duel("Crazyhouse", "rKh4 yKh9 rβe10 yRd6", ""), "e10e11q h9i8");
    assert_contains(game_fen(game), "'promotedFrom':{'e11':'β'}");
    after(game, "e11d11");
    assert_int_equal(
        fourfold_position_promoted_from(fourfold_game_position(game), square_named("d11")), 0x3B2);
    assert_pocket(after(game, "d6d11"), FOURFOLD_YELLOW, "β");
    assert_lacks(game_fen(game), "promotedFrom");
}

TEST(en_passant_banks_but_dead_pieces_and_royals_do_not)
{
    assert_pocket(after(usual_duel("Crazyhouse"), "h5h7 d10d9 h7h8 g10g8 h8g9"), FOURFOLD_RED, "P");
    assert_pocket(after(SCENE("rRd4 dNd9", .rules = "Crazyhouse"), "d4d9"), FOURFOLD_RED, "");
    assert_pocket(after(SCENE("rRd7", .rules = "Crazyhouse"), "d7a7"), FOURFOLD_RED, "");
}

TEST(a_pawn_is_dropped_from_its_base_rank_to_the_rank_before_promotion)
{
    fourfold_game *game = duel("Crazyhouse", "rKh4 yKh11", "'bank':('rP','','',''),");
    assert_legal(game, "P@d5 P@d10");
    assert_illegal(game, "P@d4 P@d11");
    assert_why(game, "@rP-d11", "under Crazyhouse, a pawn");
    assert_legal(after(game, "P@d5 h11h10"), "d5d7");

    game = SCENE("", .turn = 'B', .extras = "'bank':('','bP','','')", .rules = "Crazyhouse");
    assert_legal(game, "P@b5 P@g5");
    assert_illegal(game, "P@a5 P@h5 P@i5");
}

TEST(a_drop_may_block_a_check_and_may_mate)
{
    fourfold_game *game =
        duel("Crazyhouse", "rKd4 rPd5 rPe5 yRg4 yKh11", "'bank':('rN','','',''),");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "N@e4 N@f4");
    assert_why(game, "N@h8", "in check from");
    game = duel("Crazyhouse", "rKh4 yKd11 yPd10 yPe10", "'bank':('rR','','',''),");
    assert_notation(game, "R@h11", "@rR-h11+#");
}

TEST(refusals_name_their_cause)
{
    fourfold_game *game = duel("Crazyhouse", "rKh4 yKh11", "'bank':('rN','','yQ',''),");
    assert_why(game, "Q@e6", "no queen in the bank");
    assert_why(game, "@yQ-e6", "Red's turn");
    assert_why(game, "N@h11", "empty square");
    assert_refused(game, "@rN-z9", FOURFOLD_BAD_MOVE, "@rN-f6");
    assert_why(new_game("4PC"), "@rN-f6", "no rule of this game allows a drop");
}

TEST(only_repetition_draws_and_it_reaches_across_captures)
{
    fourfold_game *game = SCENE("", .clock = 400, .rules = "Crazyhouse");
    assert_ending(after(game, "h1h2"), FOURFOLD_CONTINUE, 0);

    game = duel("Crazyhouse", "rKd4 rRe4 yKk11 yRj11", "'bank':('rN','','',''),");
    const char *round = "N@j8 j11j8 d4d5 N@e7 e4e7 j8j11 e7e4 k11k10 d5d4 k10k11 ";
    assert_int_equal(game_state(after(game, round)).repetitions, 2);
    assert_ending(after(game, round), FOURFOLD_THREEFOLD_REPETITION, 0);
    assert_contains(saved(loaded(saved(game))), "1/2-1/2");
}

TEST(the_bank_counts_for_repetition)
{
    const fourfold_position *one =
        fourfold_game_position(duel("Crazyhouse", "rKh4 yKh11", "'bank':('rN','','',''),"));
    const fourfold_position *other =
        fourfold_game_position(duel("Crazyhouse", "rKh4 yKh11", "'bank':('','','yN',''),"));
    assert_false(fourfold_position_equal(one, other));
    assert_true(fourfold_position_hash(one) != fourfold_position_hash(other));
    assert_true(fourfold_position_key(one) != fourfold_position_key(other));
}

TEST(a_leaver_loses_the_bank)
{
    fourfold_game *game = SCENE("", .extras = "'bank':('rQ','bQ','','')", .rules = "Crazyhouse");
    assert_contains(game_fen(after(game, "resign")), "'bank':('','bQ','','')");
}

TEST(bad_banks_and_combinations)
{
    assert_unplayable((Scene){"", .extras = "'bank':('yN','','','')", .rules = "Crazyhouse"},
                      FOURFOLD_BAD_POSITION, "'bank'");
    assert_unplayable((Scene){"", .extras = "'bank':('rPx256','','','')", .rules = "Crazyhouse"},
                      FOURFOLD_LIMIT, "255");
    assert_unplayable(
        (Scene){"", .rules = "Crazyhouse",
                .extras = "'bank':('rP,rN,rB,rR,rQ,rA,rE,rH,rM,rU,rO,rC,rL,rV,rF,rW','','','')"},
        FOURFOLD_LIMIT, "16 kinds");
    assert_contains(game_fen(SCENE("", .extras = "'bank':5")), "'bank':5");
}

TEST(counts_from_the_start)
{
    assert_int_equal(count_paths(usual_duel("Crazyhouse"), 3), 8902);
}
