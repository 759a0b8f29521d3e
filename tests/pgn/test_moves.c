#include "same.h"

TEST(moves_may_be_written_in_any_usual_way)
{
    static const char *const changes[][2] = {
        {"O-O", "0-0"},         {"O-O", "e1g1"},     {"O-O", "O\u2013O"}, {"O-O", "0\u20130"},
        {"Nf3", "Ng1-f3"},      {"Nf3", "g1f3"},     {"Nf3", "\u2658f3"}, {"Nf3", "Ngf3"},
        {"Nf3", "Ng1\u2013f3"}, {"cxb5", "cb5"},     {"cxb5", "c6xb5"},   {"cxb5", "c\u00d7b5"},
        {"e4 ", "e2-e4 "},      {"Bb5", "Bb5+"},     {"c6", "1... c6"},   {"c6", "1...c6"},
        {"c6", "1\u2026c6"},    {"c6", "1. ... c6"}, {"2. ", ""},         {"2. ", "2 "},
        {"2. ", "2 . "},        {"2. ", "17. "}};
    for (size_t i = 0; i < COUNT(changes); i++) {
        assert_same_games(replaced(PGN_TAGS "\n1. e4 c6 2. Nf3 d5 3. Bb5 cxb5 4. O-O dxe4\n",
                                   changes[i][0], changes[i][1]),
                          PGN_GAME);
    }
}

TEST(en_passant_and_promotion_may_be_loose)
{
    static const char *const suffixes[] = {" e.p.", "e.p.", " ep", "ep"};
    for (size_t i = 0; i < COUNT(suffixes); i++) {
        assert_string_equal(movetext(printed("e4 a6 e5 d5 exd6%s h6 dc7 h5 cxd8Q", suffixes[i]), 0),
                            "1. e4 a6 2. e5 d5 3. exd6 h6 4. dxc7 h5 5. cxd8=Q+ *");
    }
}

TEST(four_player_moves_survive_a_browser)
{
    assert_same_games(replaced(PGN4_GAME, "h2-h3", "h2\u2013h3"), PGN4_GAME);
    assert_same_games(replaced(PGN4_GAME, " .. ", ".."), PGN4_GAME);
    assert_same_games(replaced(PGN4_GAME, " .. ", " \u2026 "), PGN4_GAME);
    assert_same_games(replaced(PGN4_GAME, "h2-h3", "h2h3"), PGN4_GAME);
}

TEST(glyphs_are_kept_as_nags)
{
    static const char *const glyphs[][2] = {
        {"!", "$1"},        {"?", "$2"},        {"!!", "$3"},      {"??", "$4"},
        {"!?", "$5"},       {"?!", "$6"},       {" !?", "$5"},     {"$14", "$14"},
        {" =", "$10"},      {" \u221e", "$13"}, {" +=", "$14"},    {" =+", "$15"},
        {" +/-", "$16"},    {" \u00b1", "$16"}, {"\u00b1", "$16"}, {" -/+", "$17"},
        {" \u2213", "$17"}, {" +-", "$18"},     {" -+", "$19"},    {"! $255", "$1 $255"}};
    for (size_t i = 0; i < COUNT(glyphs); i++) {
        assert_string_equal(replaced(movetext(printed("1. e4%s e5", glyphs[i][0]), 0), "1... ", ""),
                            printed("1. e4 %s e5 *", glyphs[i][1]));
    }
}

TEST(a_lone_n_is_a_novelty_only_where_it_cannot_be_a_knight)
{
    assert_string_equal(movetext("1. e4 e5 N 2. Nf3 N Nc6", 0), "1. e4 e5 $146 2. Nf3 $146 Nc6 *");
    assert_int_equal(read_game("1. e4 e5 2. N f3")->error.code, FOURFOLD_BAD_MOVE);
    assert_int_equal(read_game("1. e4 e5 2. N")->error.code, FOURFOLD_BAD_MOVE);
    assert_int_equal(read_game("1. e4 N f6 *")->error.code, FOURFOLD_AMBIGUOUS_MOVE);
    assert_int_equal(read_game("1. e4 e5 N\nf3 *")->error.code, FOURFOLD_AMBIGUOUS_MOVE);
    assert_string_equal(movetext("1. e4 N e6 N 2. f3", 0), "1. e4 $146 e6 $146 2. f3 *");
}

TEST(a_nag_out_of_range_is_not_wrapped_round)
{
    assert_int_equal(read_game("1. e4 $256 e5")->error.code, FOURFOLD_BAD_MOVE);
    assert_int_equal(read_game("1. e4 $ e5")->error.code, FOURFOLD_BAD_MOVE);
}

TEST(a_null_move_is_fine_in_a_variation_and_a_warning_in_the_main_line)
{
    static const char *const spellings[] = {"--", "Z0"};
    for (size_t i = 0; i < COUNT(spellings); i++) {
        const char *text = printed("1. e4 e5 (1... %s 2. d4) *", spellings[i]);
        assert_int_equal(read_clean_game(text)->plies, 2);
        assert_contains(movetext(text, 0), "1... -- 2. d4");
        const Judged *game = read_game(printed("1. e4 %s 2. d4 *", spellings[i]));
        assert_warned(game, FOURFOLD_NULL_MOVE, "");
        assert_place(&game->warnings[0], 1, 7);
        assert_string_equal(game->fen,
                            "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq d3 0 2");
    }
}

TEST(a_null_move_cannot_leave_a_king_to_be_taken)
{
    assert_error(&read_game("1. e4 f6 2. Qh5+ -- 3. Qxe8")->error, FOURFOLD_ILLEGAL_MOVE, "check");
}

TEST(other_piece_letters_need_the_option_which_the_error_names)
{
    const char *text = replaced(replaced(PGN_GAME, "Nf3", "Sf3"), "Bb5", "Lb5");
    assert_error(&read_game(text)->error, FOURFOLD_BAD_MOVE, "--piece-letters");
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.piece_letters = "KDTLS";
    assert_string_equal(read_games_with(text, (ReadingWay){.options = &options}).games[0].written,
                        read_game(PGN_GAME)->written);
}
