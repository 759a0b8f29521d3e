/* The grammar of PGN4 and its notation. */
#include "scene.h"

#define TAGS "[Variant \"FFA\"]\n[RuleVariants \"EnPassant\"]\n[StartFen4 \"4PC\"]\n\n"
#define ROUND "1. h2-h3 .. b7-c7 .. g13-g12 .. m8-l8"

TEST(dots_and_numbers_only_separate)
{
    const char *fen = read_clean_game(TAGS ROUND "\n2. e2-e3")->fen;
    assert_string_equal(
        read_clean_game(TAGS "1. h2-h3 .. b7-c7\n7. g13-g12 .. m8-l8 .. e2-e3")->fen, fen);
    assert_string_equal(read_clean_game(TAGS "1.h2-h3..b7-c7..g13-g12..m8-l8 2.e2-e3")->fen, fen);
}

TEST(variations_open_in_either_way_and_are_judged)
{
    const Judged *game = read_clean_game(
        TAGS "1. h2-h3 (1.. Nj1-i3 .. b7-d7 ( .. Na5-c6 )) .. b7-c7 ( .. b8-c8 .. h13-h12 )");
    assert_int_equal(game->plies, 2);
    assert_contains(game->written, "Na5-c6");
    assert_string_equal(read_clean_game(game->written)->written, game->written);
    game = read_game(TAGS "1. h2-h3 .. b7-c7 ( .. h13-h12 )");
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Blue");
    assert_place(&game->error, 5, 24);
}

TEST(a_variation_leaves_the_main_line_its_points_and_armies)
{
    const Judged *game =
        read_clean_game(SCENE_PGN4("1. Re9-f9 (1. Re9-e4+# .. R ) .. Ka4-b4", BLUE_MATED_BY_E9E4));
    assert_int_equal(game->state.points[FOURFOLD_RED], 0);
    assert_int_equal(game->state.players[FOURFOLD_YELLOW], FOURFOLD_PLAYER_ACTIVE);
}

TEST(letters_are_written_for_mover_and_victim_but_not_for_p)
{
    fourfold_game *game = SCENE("rQe5 yQe9 yPj5 dbNd4 bβc7 rPd6");
    assert_notation(game, "e5e9", "Qe5xQe9");
    assert_notation(game, "e5j5", "Qe5xj5");
    assert_notation(game, "e5d4", "Qe5xNd4+");
    assert_notation(game, "d6c7", "d6xβc7");
    assert_notation(after(game, "h1h2"), "c7d7", "βc7-d7");
}

TEST(r_t_and_s_are_piece_letters_too)
{
    const char *rules = "DeadKingWalking PromoteTo=RTS";
    assert_pieces(loaded(SCENE_PGN4("1. e7-e8=R", "rPe7 gKn5", .rules = rules)), "rRe8");
    const Judged *game = read_clean_game(SCENE_PGN4("1. e7-e8=RR", "rPe7 gKn5 gRk5", .rules = rules,
                                                    .extras = "'royal':('e7','','','')"));
    assert_int_equal(game->state.players[FOURFOLD_RED], FOURFOLD_PLAYER_RESIGNED);
    assert_contains(game->fen, ",rR,");
    assert_pieces(loaded(SCENE_PGN4("1. e7-e8=S", "rPe7", .rules = rules)), "rSe8");
    assert_pieces(loaded(SCENE_PGN4("1. Te5xSe9 .. Ra9-a10", "rTe5 ySe9 bRa9")), "rTe9 bRa10");
}

TEST(clocks_are_read_from_comments)
{
    fourfold_tree *tree = new_tree(TAGS "1. h2-h3 { date=2024-01-02T03:04:05.678Z clock=59250 }");
    fourfold_annotation annotation = FOURFOLD_INIT(fourfold_annotation);
    fourfold_tree_annotation(tree, fourfold_tree_next(tree, FOURFOLD_ROOT), &annotation);
    assert_true(annotation.has_clock);
    assert_int_equal(annotation.clock, 59250);
}

TEST(the_start_may_span_lines)
{
    const char *game = SCENE_PGN4("1. Re5-e6", "rRe5");
    const char *broken = replaced(replaced(game, "/", "/\r\n"), "-x,", "-\r\nx,");
    assert_string_equal(read_clean_game(broken)->fen, read_clean_game(game)->fen);
}

TEST(free_text_tags_are_never_interpreted)
{
    const Judged *game = read_clean_game("[Termination \"Checkmate. 0-1\"]\n[CurrentMove \"1\"]\n"
                                         "[TimeControl \"2 | 10\"]\n" TAGS ROUND);
    assert_int_equal(game->plies, 4);
    assert_int_equal(game->state.ending, FOURFOLD_CONTINUE);
}

TEST(without_rule_variants_there_are_no_tokens)
{
    const char *game = "[Variant \"FFA\"]\n\n1. d2-d3 .. b4-d4 .. k13-k12 .. m11-l11\n2. d3xc4";
    assert_error(&read_game(game)->error, FOURFOLD_ILLEGAL_MOVE, "");
    read_clean_game(printed("[RuleVariants \"EnPassant\"]\n%s", game));
}

TEST(a_lost_first_character_does_no_harm)
{
    assert_string_equal(read_game(&(TAGS ROUND)[1])->fen, read_clean_game(TAGS ROUND)->fen);
}

TEST(nothing_follows_the_end)
{
    const Judged *game = read_game(SCENE_PGN4("1. R .. Ka7-a8", "rRe5", .teams = true));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "has ended");
}

TEST(engines_write_no_letters_and_no_marks)
{
    assert_pieces(game_after("4PC", "j1-i3"), "rNi3");
    assert_pieces(after(SCENE("rRk1", .kingside = RED), "h1-j1"), "rKj1 rRi1");
    assert_pieces(after(SCENE("rPe10", .teams = true), "e10-e11n"), "rNe11");
    const char *moves = "1. h1-j1 .. d9-j9 .. g14-g13 .. n8-n7\n2. i8-j9";
    const Judged *game =
        read_clean_game(SCENE_PGN4(moves, "rRk1 bRd9 rPi8", .kingside = RED, .teams = true));
    assert_contains(game->written, "1. O-O .. Rd9-j9+ .. Kg14-g13 .. Kn8-n7");
    assert_contains(game->written, "2. i8xRj9");
}

TEST(d_agrees_a_draw_and_c_claims_a_win)
{
    const char *drawn = TAGS "1. h2-h3 .. D { agreed }";
    assert_int_equal(read_clean_game(drawn)->state.ending, FOURFOLD_AGREEMENT);
    assert_int_equal(fourfold_game_plies(loaded(drawn)), 2);
    assert_contains(saved(loaded(drawn)), "1. h2-h3 .. D");
    assert_points(loaded(saved(loaded(drawn))), 15, 15, 15, 15);
    assert_error(&read_game(TAGS "1. D .. h2-h3")->error, FOURFOLD_ILLEGAL_MOVE, "agreement");
    assert_error(
        &read_game(SCENE_PGN4("1. Re9-e4+ .. D", BLUE_MATED_BY_E9E4, .teams = true))->error,
        FOURFOLD_ILLEGAL_MOVE, "mated");
    assert_fate(loaded(TAGS "1. h2-h3 .. C"), FOURFOLD_BLUE, FOURFOLD_PLAYER_RESIGNED);
}
