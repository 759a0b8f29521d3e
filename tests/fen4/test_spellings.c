/* A position is written back as it was read, on one line. */
#include "scene.h"

static void assert_kept(const char *fen)
{
    assert_string_equal(setup_fen(new_setup(fen)), fen);
}

static void assert_extras_become(const char *read, const char *written)
{
    assert_string_equal(setup_fen(new_setup(SCENE_FEN("", .extras = read))),
                        SCENE_FEN("", .extras = written));
}

TEST(every_kind_of_cell)
{
    assert_kept(SCENE_FEN("rKd4 bαe5 dPf6 dyBg7 Xh8 xi9 Θj10 gЖk11 r♞d9 d🦆e9 ddd5",
                          .no_kings = true));
}

TEST(cells_are_read_as_pieces)
{
    fourfold_setup *setup = new_setup(SCENE_FEN("bαe5 dPf6 dyBg7 Xh8"));
    const struct {
        const char *square;
        fourfold_piece piece;
    } cells[] = {{"e5", {0x3B1, FOURFOLD_BLUE, false}},
                 {"f6", {'P', FOURFOLD_NOBODY, true}},
                 {"g7", {'B', FOURFOLD_YELLOW, true}},
                 {"h8", {'X', FOURFOLD_NOBODY, false}},
                 {"a1", {'x', FOURFOLD_NOBODY, false}}};
    for (size_t i = 0; i < COUNT(cells); i++) {
        fourfold_piece piece = fourfold_setup_piece(setup, square_named(cells[i].square));
        assert_int_equal(piece.letter, cells[i].piece.letter);
        assert_int_equal(piece.owner, cells[i].piece.owner);
        assert_int_equal(piece.dead, cells[i].piece.dead);
    }
}

TEST(the_fields_are_in_seat_order)
{
    fourfold_fields fields = FOURFOLD_INIT(fourfold_fields);
    fourfold_setup_fields(
        new_setup(SCENE_FEN("", .turn = 'G', .dead = BLUE, .kingside = YELLOW, .queenside = RED,
                            .points = {1, 2, 3, 4}, .clock = 17)),
        &fields);
    assert_int_equal(fields.turn, FOURFOLD_GREEN);
    assert_memory_equal(fields.dead, ((bool[]){false, true, false, false}), sizeof fields.dead);
    assert_memory_equal(fields.kingside, ((bool[]){false, false, true, false}), sizeof fields.dead);
    assert_memory_equal(fields.queenside, ((bool[]){true, false, false, false}),
                        sizeof fields.dead);
    assert_memory_equal(fields.points, ((uint64_t[]){1, 2, 3, 4}), sizeof fields.points);
    assert_int_equal(fields.halfmove_clock, 17);
}

TEST(corners_keep_their_spelling)
{
    assert_kept(printed("R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-%s14", repeated("14/", 13)));
    assert_kept(replaced(setup_fen(new_setup("4PC")), "x,x,x,yR", "3,yR"));
}

TEST(fifteen_lines_become_one)
{
    const char *fen = SCENE_FEN("rRe5", .extras = "'uniquify':4");
    const char *lines = replaced(replaced(fen, "/", "/\n"), "}-", "}-\n");
    assert_string_equal(setup_fen(new_setup(lines)), fen);
    assert_string_equal(setup_fen(new_setup(replaced(lines, "\n", "\r\n"))), fen);
}

TEST(old_and_new_labels_and_null_are_kept)
{
    assert_kept(SCENE_FEN("", .extras = "'pawnsBaseRank':3"));
    assert_kept(SCENE_FEN("", .extras = "'pawnBaseRank':3"));
    assert_kept(SCENE_FEN(
        "", .extras = "'resigned':(null,true,null,null),'flagged':(true,false,null,false)"));
}

TEST(king_squares_becomes_royal)
{
    assert_extras_become("'kingSquares':('','n11','','')", "'royal':('','n11','','')");
}

TEST(defaults_and_an_empty_block_are_left_out)
{
    assert_extras_become("", NULL);
    assert_extras_become("'royal':('','','',''),'resigned':(null,false,null,null),'gameOver':'',"
                         "'zombieType':('','','',''),'pawnBaseRank':2,'uniquify':0,'std2pc':false,"
                         "'wb':null,'dim':'14x14','noCorners':false",
                         NULL);
}

TEST(known_labels_are_put_in_order)
{
    assert_extras_become("'noCorners':true,'dim':'10x10','wb':true,'uniquify':1,'lives':(1,2,3,4)",
                         "'lives':(1,2,3,4),'uniquify':1,'wb':true,'dim':'10x10','noCorners':true");
}

TEST(an_unknown_label_stays_ahead_of_the_known_one_that_followed_it)
{
    assert_extras_become("'a':1,'b':2,'wb':true,'c':3,'uniquify':5,'d':4",
                         "'c':3,'uniquify':5,'a':1,'b':2,'wb':true,'d':4");
    assert_extras_become("'wb':true,'a':1,'uniquify':0", "'a':1,'wb':true");
}

TEST(unknown_values_are_kept_whatever_they_hold)
{
    assert_kept(SCENE_FEN("", .extras = "'x':{'a-b':((),(1,null),{}),'':'}-/,:(\"é'},'y':false"));
}

TEST(the_largest_number_is_kept)
{
    assert_kept(SCENE_FEN("", .extras = "'uniquify':18446744073709551615"));
    assert_kept(replaced(SCENE_FEN("", .points = {77}), "77", "18446744073709551615"));
}
