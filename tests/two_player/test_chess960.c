#include "support.h"

#include <string.h>

static fourfold_game *chess960(const char *fen, const char *steps)
{
    fourfold_game *game = new_game_with(fen, FOURFOLD_CHESS960, NULL);
    play(game, steps);
    return game;
}

/* Recovers the Scharnagl number from White's first rank. */
static int number_of(const char *rank)
{
    int bishops = 0;
    int queen = 0;
    int knights = 0;
    int others = 0;
    int first_knight = -1;
    for (int file = 0, free_files = 0; file < 8; file++) {
        if (rank[file] == 'B') {
            bishops += file / 2 * (file % 2 ? 1 : 4);
            continue;
        }
        if (rank[file] == 'Q') {
            queen = free_files;
        } else if (rank[file] == 'N' && first_knight < 0) {
            first_knight = others;
        } else if (rank[file] == 'N') {
            knights = first_knight * (9 - first_knight) / 2 + others - first_knight - 1;
        }
        others += rank[file] != 'Q';
        free_files++;
    }
    return bishops + 16 * queen + 96 * knights;
}

TEST(all_960_starts_have_their_numbers)
{
    for (int number = 0; number < 960; number++) {
        const fourfold_game *game = new_game(printed("960:%d", number));
        const char *fen = game_fen(game);
        const char *white = strrchr(fen, '/') + 1;
        assert_int_equal(number_of(white), number);
        assert_true(strchr(white, 'R') < strchr(white, 'K'));
        assert_true(strchr(white, 'K') < strrchr(white, 'R'));
        for (int file = 0; file < 8; file++) {
            assert_int_equal(fen[file], white[file] - 'A' + 'a');
        }
        assert_string_equal(white + 8, " w KQkq - 0 1");
        assert_int_equal(game_state(game).variant, FOURFOLD_CHESS960);
    }
    assert_fen(new_game("960:518"), game_fen(new_game("start")));
}

TEST(other_numbers_are_refused)
{
    static const char *const names[] = {"960:960", "960:-1", "960:", "960:1x", "960:4294967296"};
    for (size_t i = 0; i < COUNT(names); i++) {
        assert_bad_position(names[i], "959");
    }
}

TEST(king_and_rook_end_on_the_usual_squares)
{
    static const char *const ranks[][3] = {{"RK5R", "O-O", "R4RK1"},    {"RK5R", "O-O-O", "2KR3R"},
                                           {"R4KR1", "O-O", "R4RK1"},   {"R5KR", "O-O", "R4RK1"},
                                           {"R3KR2", "O-O", "R4RK1"},   {"2RK3R", "O-O-O", "2KR3R"},
                                           {"1RK4R", "O-O-O", "2KR3R"}, {"5RKR", "O-O-O", "2KR3R"}};
    for (size_t i = 0; i < COUNT(ranks); i++) {
        assert_fen(
            chess960(printed("4k3/pppppppp/8/8/8/8/8/%s w KQ - 0 1", ranks[i][0]), ranks[i][1]),
            printed("4k3/pppppppp/8/8/8/8/8/%s b - - 1 1", ranks[i][2]));
    }
}

TEST(in_coordinates_the_king_goes_onto_its_rook)
{
    fourfold_game *game = chess960("4k3/8/8/8/8/8/PPP5/RK6 w Q - 0 1", "");
    assert_moves_from(game, "b1", "b1a1 b1c1");
    assert_notation(game, "b1a1", "O-O-O");
    assert_notation(game, "b1c1", "Kc1");
    assert_int_equal(fourfold_move_to(move_named(fourfold_game_position(game), "O-O-O")),
                     square_named("a1"));
}

TEST(the_goals_must_be_free_as_well_as_the_squares_between)
{
    assert_refused(chess960("4k3/8/8/8/8/8/8/RK1N4 w Q - 0 1", ""), "O-O-O", FOURFOLD_ILLEGAL_MOVE,
                   "d1");
    assert_refused(chess960("4k3/8/8/8/8/8/8/1KR3N1 w K - 0 1", ""), "O-O", FOURFOLD_ILLEGAL_MOVE,
                   "g1");
}

TEST(the_rook_may_not_uncover_the_king)
{
    assert_refused(chess960("4k3/8/8/8/8/8/8/rRK5 w B - 0 1", ""), "O-O-O", FOURFOLD_ILLEGAL_MOVE,
                   "");
}

TEST(x_fen_names_a_file_only_for_an_inner_rook)
{
    const fourfold_position *position = new_position("rr2k2r/8/8/8/8/8/8/R3K1RR w GAhb - 0 1");
    assert_contains(position_fen(position, 0), " w GQkb ");
    assert_contains(position_fen(position, FOURFOLD_FEN_SHREDDER), " w GAhb ");
    assert_true(fourfold_position_equal(position, new_position(position_fen(position, 0))));
    assert_contains(position_fen(new_position("start"), FOURFOLD_FEN_SHREDDER), " w HAha ");
}

TEST(a_rook_that_arrives_outside_does_not_take_the_right)
{
    assert_fen(chess960("4k3/8/8/8/8/7R/8/4K1R1 w K - 0 1", "Rhh1"),
               "4k3/8/8/8/8/8/8/4K1RR b G - 1 1");
}

TEST(every_spelling_of_the_variant_is_recognised)
{
    static const char *const spellings[] = {"Chess960",     "chess 960",      "CHESS960",
                                            "fischerandom", "Fischer Random", "fischerrandom"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        const Judged *game = read_clean_game(
            printed("[Variant \"%s\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"]\n\n1. O-O *\n",
                    spellings[i]));
        assert_int_equal(game->variant, FOURFOLD_CHESS960);
        assert_string_equal(game->fen, "rk5r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
    }
}

TEST(file_letters_need_no_variant_and_are_written_as_x_fen)
{
    const Judged *game =
        read_clean_game("[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1\"]\n\n1. O-O *");
    assert_int_equal(game->variant, FOURFOLD_CHESS960);
    assert_contains(game->written, "RK5R w KQkq - 0 1");
    assert_string_equal(read_clean_game(game->written)->fen, game->fen);
}

TEST(a_variant_has_the_names_that_people_write)
{
    const char *names[] = {"Regular",  "Normal Chess",         "chess",
                           "Orthodox", "Fischer Random Chess", "960 chess"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const Judged *game = read_clean_game(printed("[Variant \"%s\"]\n\n1. e4 *", names[i]));
        assert_int_equal(game->variant, i < 4 ? FOURFOLD_STANDARD : FOURFOLD_CHESS960);
    }
    assert_error(&read_game("[Variant \"Duck Chess\"]\n\n1. e4 *")->error,
                 FOURFOLD_UNSUPPORTED_RULE, "Duck");
}
