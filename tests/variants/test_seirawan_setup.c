/* SeirawanSetup: a banked piece may enter on a gate that its owner's piece leaves. */
#include "reserves.h"

static fourfold_player gate_on(const fourfold_game *game, const char *square)
{
    return fourfold_position_gate(fourfold_game_position(game), square_named(square));
}

TEST(the_usual_start_has_an_e_and_an_h_for_the_home_row)
{
    fourfold_game *game = usual_duel("SeirawanSetup");
    assert_contains(game_fen(game),
                    "{'seirawanDrops':(('d4','e4','f4','g4','h4','i4','j4','k4'),(),"
                    "('d11','e11','f11','g11','h11','i11','j11','k11'),(),()),"
                    "'pawnBaseRank':5,'wb':true,'dim':'8x8',"
                    "'bank':('rE,rH','','yE,yH','')}");
    assert_int_equal(count_paths(game, 3), 24830);
    assert_int_equal(count_paths(new_game_with("4PC", FOURFOLD_FFA, "SeirawanSetup"), 1), 28);
}

TEST(a_gate_closes_whether_it_is_used_or_not)
{
    fourfold_game *game = usual_duel("SeirawanSetup");
    assert_notation(game, "j4i6&H@j4", "Nj4-i6&@rH-j4");
    assert_pieces(after(game, "Nj4-i6&@rH-j4 j11i9"), "rNi6 rHj4 j11");
    assert_pocket(game, FOURFOLD_RED, "E");
    assert_int_equal(gate_on(game, "j4"), FOURFOLD_NOBODY);
    assert_int_equal(gate_on(game, "j11"), FOURFOLD_NOBODY);
    assert_int_equal(gate_on(game, "e11"), FOURFOLD_YELLOW);
    assert_why(game, "j4k6&E@j4", "under SeirawanSetup, that square is not");
    assert_why(game, "e4f6&H@e4", "no archbishop in the bank");
    assert_why(game, "e4f6&E@g6", "a square that the move leaves");
    assert_contains(game_fen(after(game, "e4f6&E@e4")), "'seirawanDrops':((),(),('d11'");
}

TEST(castling_closes_both_and_may_gate_on_either)
{
    const char *opening = "j4i6 d10d9 j5j6 e10e9 i4j5 f10f9";
    fourfold_game *game = after(usual_duel("SeirawanSetup"), opening);
    assert_notation(game, "h4k4&E@k4", "O-O&@rE-k4");
    assert_pieces(after(game, "O-O&@rE-k4"), "rRi4 rKj4 rEk4 h4");
    assert_int_equal(gate_on(game, "h4"), FOURFOLD_NOBODY);
    assert_pieces(after(game, "undo O-O&@rH-h4"), "rHh4 rRi4 rKj4 k4");
    assert_int_equal(gate_on(game, "k4"), FOURFOLD_NOBODY);
}

TEST(the_move_must_be_legal_without_the_new_piece_which_may_check)
{
    const char *extras = "'seirawanDrops':(('g4'),(),(),(),()),'bank':('rE','','',''),";
    assert_why(duel("SeirawanSetup", "rKh4 rNg4 yRd4 yKh11", extras), "g4f6&E@g4",
               "legal without the piece");
    fourfold_game *game = duel("SeirawanSetup", "rKh4 rNg4 yKg11", extras);
    assert_notation(game, "Ng4-e5+&@rE-g4", "Ng4-e5&@rE-g4+");
}

TEST(a_capture_closes_a_gate_and_banks_nothing)
{
    fourfold_game *game = duel("SeirawanSetup", "rKh4 rRd4 yNd11 yKh10",
                               "'seirawanDrops':((),(),('d11'),(),()),'bank':('','','yE',''),");
    after(game, "d4d11");
    assert_contains(game_fen(game), "'seirawanDrops':((),(),(),(),())");
    assert_lacks(game_fen(game), "bank");
}

TEST(what_a_move_cannot_hold_is_refused_at_the_start)
{
    assert_unplayable((Scene){"rPe7", .rules = "SeirawanSetup",
                              .extras = "'seirawanDrops':(('e7'),(),(),()),'bank':('rE','','','')"},
                      FOURFOLD_LIMIT, "promote");
    assert_forbidden("SeirawanSetup Crazyhouse", "SeirawanSetup and Crazyhouse");
    assert_forbidden("SeirawanSetup Setup=9", "SeirawanSetup and Setup");
}
