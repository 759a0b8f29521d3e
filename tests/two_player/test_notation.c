#include "support.h"

TEST(a_piece_is_told_apart_by_file_then_rank_then_both)
{
    const fourfold_game *game = new_game("8/7k/8/8/8/Q7/8/Q1Q4K w - - 0 1");
    assert_notation(game, "c1b2", "Qcb2");
    assert_notation(game, "a3b2", "Q3b2");
    assert_notation(game, "a1b2", "Qa1b2");
    assert_notation(game, "a3a4", "Qa4");
}

TEST(a_pinned_piece_is_no_rival)
{
    const fourfold_game *game = new_game("4r2k/8/8/8/8/8/2N1N3/4K3 w - - 0 1");
    assert_notation(game, "Nd4", "Nd4");
    assert_notation(game, "c2d4", "Nd4");
}

TEST(loose_forms_are_written_as_clean_san)
{
    static const char *const forms[][2] = {
        {"0-0", "O-O"},      {"0-0-0", "O-O-O"},   {"e1g1", "O-O"},       {"g8Q", "g8=Q+"},
        {"g7g8q", "g8=Q+"},  {"g7-g8=R", "g8=R+"}, {"axb6 e.p.", "axb6"}, {"axb6e.p.", "axb6"},
        {"a5b6", "axb6"},    {"ab6", "axb6"},      {"Nf3-g5", "Ng5"},     {"Nf3g5", "Ng5"},
        {"f3g5", "Ng5"},     {"Nfg5", "Ng5"},      {"N3g5", "Ng5"},       {"\u2658g5", "Ng5"},
        {"\u265eg5", "Ng5"}, {"Nd4", "Nxd4"},      {"Nf3xd4", "Nxd4"},    {"Rh8", "Rh8+"},
        {"Ng5+", "Ng5"},     {"Ng5!?", "Ng5"},     {"O\u2013O", "O-O"},   {"g8=\u2655", "g8=Q+"}};
    const fourfold_game *game = new_game("4k3/6P1/8/Pp6/3p4/5N2/8/R3K2R w KQ b6 0 2");
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_notation(game, forms[i][0], forms[i][1]);
    }
}

TEST(a_small_b_is_a_pawn_and_a_capital_a_bishop)
{
    const fourfold_game *game = new_game("7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1");
    assert_notation(game, "bxc3", "bxc3");
    assert_notation(game, "Bxc3", "Bxc3+");
}

TEST(no_character_is_dropped)
{
    static const char *const typos[] = {"",    "Mf3",     "Nf3z",  "e44",     "NNf3",  "e",
                                        "N",   "Nf",      "e4-",   "nf3",     "bb3",   "Ni3",
                                        "Nf0", "O-O-O-O", "e4 e5", "Ng1f3h4", "Nxxf3", "\xff"};
    for (size_t i = 0; i < COUNT(typos); i++) {
        assert_refused(new_game("start"), typos[i], FOURFOLD_BAD_MOVE, "");
    }
}

TEST(an_ambiguous_move_names_its_candidates)
{
    fourfold_game *game = new_game("7k/8/8/8/8/8/2N1N3/4K3 w - - 0 1");
    assert_refused(game, "Nd4", FOURFOLD_AMBIGUOUS_MOVE, "c2");
    assert_refused(game, "N2d4", FOURFOLD_AMBIGUOUS_MOVE, "e2");
}

TEST(a_pawn_push_is_never_read_as_a_capture)
{
    assert_refused(game_after("start", "e4 d5"), "d5", FOURFOLD_ILLEGAL_MOVE, "d5");
}

TEST(another_language_needs_its_letters)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.piece_letters = "RDTFC";
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_game_new("7k/P7/8/8/8/8/8/KR6 w - - 0 1", &options, &game, NULL),
                     FOURFOLD_OK);
    play(game, "Rb2 Rh7 a8=D Rh6 Tc1");
    assert_fen(game, "Q7/8/7k/8/8/8/1K6/2R5 b - - 2 3");
    fourfold_game_free(game);

    static const char *const wrong[] = {"", "KQRB", "KQRBNP", "KKRBN", "kqrbn"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        options.piece_letters = wrong[i];
        assert_int_equal(fourfold_game_new("start", &options, &game, NULL), FOURFOLD_BAD_ARGUMENT);
    }
}
