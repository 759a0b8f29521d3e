/* The king goes two squares towards a rook, which lands on the square crossed. */
#include "scene.h"

enum { ALL = RED | BLUE | YELLOW | GREEN };

#define ROOKS "rRd1 rRk1 bRa4 bRa11 yRd14 yRk14 gRn4 gRn11 "

static fourfold_game *red_to_castle(const char *others)
{
    return SCENE(printed("rRd1 rRk1 %s", others), .kingside = RED, .queenside = RED);
}

TEST(short_castling_is_with_the_nearer_rook_for_every_colour)
{
    fourfold_game *game = SCENE(ROOKS, .kingside = ALL, .queenside = ALL);
    play(game, "O-O O-O O-O O-O");
    assert_pieces(game, "rKj1 rRi1 k1 bKa5 bRa6 a4 yKe14 yRf14 d14 gKn10 gRn9 n11");
    assert_int_equal(game_state(game).kingside | game_state(game).queenside, 0);
}

TEST(long_castling_is_with_the_other)
{
    fourfold_game *game = SCENE(ROOKS "rPg2 yPh13 bPb8 gPm7", .kingside = ALL, .queenside = ALL);
    play(game, "O-O-O O-O-O O-O-O O-O-O");
    assert_pieces(game, "rKf1 rRg1 d1 bKa9 bRa8 a11 yKi14 yRh14 k14 gKn6 gRn7 n4");
}

TEST(the_sides_follow_the_king)
{
    fourfold_game *game = SCENE("rKg1 rRd1 rRk1", .kingside = RED);
    assert_notation(game, "g1e1", "O-O");
    assert_illegal(game, "g1i1");
}

TEST(the_squares_between_must_be_empty)
{
    assert_illegal(red_to_castle("rNj1 rNe1"), "h1j1 h1f1");
    assert_illegal(red_to_castle("dNi1 Xe1"), "h1j1 h1f1");
}

TEST(not_out_of_through_or_into_check)
{
    assert_illegal(red_to_castle("bRh9"), "h1j1 h1f1");
    assert_illegal(red_to_castle("yRi9 gRg9"), "h1j1 h1f1");
    assert_illegal(red_to_castle("gRj9 bRf9"), "h1j1 h1f1");
}

TEST(the_rook_may_be_attacked_or_cross_an_attack)
{
    assert_legal(red_to_castle("bRk9 yRe9"), "h1j1 h1f1");
}

TEST(moving_the_king_or_the_rook_loses_the_right)
{
    fourfold_game *game = after(red_to_castle(""), "k1k2 a7a6 g14f14 n8n9 k2k1 a6a7 f14f13 n9n8");
    assert_illegal(game, "h1j1");
    assert_legal(game, "h1f1");
    assert_int_equal(game_state(after(game, "h1h2")).queenside, 0);
}

TEST(a_captured_rook_loses_it)
{
    fourfold_game *game = after(red_to_castle("bRk9 rNj1"), "d1d2 k9k1");
    assert_int_equal(game_state(game).kingside, 0);
}

TEST(in_a_custom_setup_the_rook_is_the_first_along_the_line)
{
    fourfold_game *game = SCENE("rKi1 rRe1 rRd1", .queenside = RED);
    assert_pieces(after(game, "O-O-O"), "rKg1 rRh1 rRd1 e1");
}

TEST(but_a_rook_that_arrives_does_not_take_the_right_of_one_in_its_usual_place)
{
    fourfold_game *game = after(SCENE("rRe5 rRd1", .queenside = RED), "e5e1 a7a8 g14g13 n8n9");
    assert_illegal(game, "h1f1");
    assert_illegal(new_game(game_fen(game)), "h1f1");
}

TEST(a_lost_side_is_never_silently_read_as_the_other)
{
    const Judged *game = read_game(SCENE_PGN4("1. O-O", "rRe1 yKf14", .queenside = RED));
    assert_true(game->error.code != FOURFOLD_OK || game->warning_count > 0);
}

TEST(a_right_without_a_rook_gives_no_move)
{
    assert_illegal(SCENE("rNk1 rPe2", .kingside = RED, .queenside = RED), "h1j1 h1f1");
}

TEST(a_castling_that_checks_is_accepted_with_or_without_its_mark)
{
    read_clean_game(SCENE_PGN4("1. O-O-O", "rRd1", .queenside = RED));
    read_clean_game(SCENE_PGN4("1. O-O-O+", "rRd1", .queenside = RED));
}

TEST(castle_with_names_another_piece)
{
    const char *labels[] = {"'castleWith':'E'", "'castleWith':('E','','R','')"};
    for (size_t i = 0; i < COUNT(labels); i++) {
        fourfold_game *game =
            SCENE("rEk1 rRd1", .kingside = RED, .queenside = RED, .extras = labels[i]);
        assert_illegal(game, "h1f1");
        assert_pieces(after(game, "O-O"), "rKj1 rEi1");
        assert_contains(game_fen(game), labels[i]);
    }
}
