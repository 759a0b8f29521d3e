#include "same.h"

static void assert_value(const char *written_as, const char *meant)
{
    static const char *const games[] = {PGN_GAME, PGN4_GAME};
    for (size_t i = 0; i < COUNT(games); i++) {
        const char *text = replaced(games[i], "bot-1", written_as);
        const char *expected = replaced(read_game(games[i])->tags, "bot-1", meant);
        assert_string_equal(read_clean_game(text)->tags, expected);
        assert_string_equal(read_clean_game(replaced(text, "\n", " "))->tags, expected);
        assert_string_equal(read_clean_game(read_game(text)->written)->fen, read_game(text)->fen);
        assert_contains(read_game(read_game(text)->written)->tags, printed("=%s\n", meant));
    }
}

TEST(escapes_are_undone)
{
    assert_value("say \\\"check\\\"", "say \"check\"");
    assert_value("D:\\\\pgn\\\\", "D:\\pgn\\");
    assert_value("a\\\"] [B \\\"c", "a\"] [B \"c");
}

TEST(bare_quotes_and_backslashes_are_kept)
{
    assert_value("the \"fast\" bot", "the \"fast\" bot");
    assert_value("\"fast\"", "\"fast\"");
    assert_value("6\" board", "6\" board");
    assert_value("D:\\pgn", "D:\\pgn");
}

TEST(a_path_may_end_in_a_bare_backslash)
{
    assert_string_equal(read_clean_game("[Site \"D:\\pgn\\\"]\n[Round \"1\"]\n\n1. e4 *")->tags,
                        "Site=D:\\pgn\\\nRound=1\n");
    assert_string_equal(read_clean_game("[Site \"D:\\\"] [Round \"1\"] 1. e4 *")->tags,
                        "Site=D:\\\nRound=1\n");
}

TEST(brackets_and_results_in_a_value_are_text)
{
    assert_value("[a] {b (c ; 1-0 %", "[a] {b (c ; 1-0 %");
    assert_value("", "");
}

TEST(the_first_bracket_may_be_lost)
{
    assert_same_games(&PGN_GAME[1], PGN_GAME);
    assert_same_games(&PGN4_GAME[1], PGN4_GAME);
    assert_same_games(printed("%s\n%s", PGN_GAME, &PGN_GAME[1]), PGN_GAME PGN_GAME);
    assert_same_games(printed("%s\n%s", PGN4_GAME, &PGN4_GAME[1]), PGN4_GAME PGN4_GAME);
}

TEST(an_editor_may_have_curled_the_quotes)
{
    assert_same_games(replaced(replaced(PGN_GAME, " \"", " \u201c"), "\"]", "\u201d]"), PGN_GAME);
}

TEST(a_quote_may_be_missing_or_mismatched)
{
    static const char *const forms[] = {"\"bot-1]", "\"bot-1\u201d]", "bot-1\"]"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        const char *text = replaced(PGN_GAME, "\"bot-1\"]", forms[i]);
        assert_same_games(text, PGN_GAME);
        assert_same_games(replaced(text, "\n", " "), PGN_GAME);
    }
    assert_value("a\u201d] [b ", "a\u201d] [b ");
}

TEST(a_tag_that_stands_twice_is_one_tag)
{
    static const char *const tags[] = {"[Event \"E\"]\n", "[White \"W\"]\n", "[ECO \"C20\"]\n",
                                       "[whitefideid \"1\"]\n", "[ ECO \"C20\" ]\n"};
    const char *header = "[Event \"E\"]\n[White \"W\"]\n[ECO \"C20\"]\n[WhiteFideId \"1\"]\n";
    const char *moves = "\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *\n";
    const char *clean = printed("%s%s", header, moves);
    for (size_t i = 0; i < COUNT(tags); i++) {
        const char *text = printed("%s%s%s", header, tags[i], moves);
        assert_same_games(text, clean);
        assert_string_equal(read_game(text)->tags, read_game(clean)->tags);
    }
    assert_same_games(printed("%s%s%s%s%s", tags[0], header, tags[2], tags[2], moves), clean);
}

TEST(a_second_value_is_kept_as_a_comment_with_a_warning)
{
    const Judged *game = read_game("[Site \"a\"] [Note \"x\"] [Note \"y\"] [Site \"b\"] 1. e4 *");
    assert_string_equal(game->tags, "Site=a\nNote=x\n");
    assert_error(&game->warnings[0], FOURFOLD_STRAY_TEXT, "Note stands twice");
    assert_error(&game->warnings[1], FOURFOLD_STRAY_TEXT, "Site stands twice");
    assert_contains(game->written, "{[Note \"y\"]} {[Site \"b\"]} 1. e4");
}

TEST(a_fen4_may_span_lines)
{
    const char *fen = game_fen(new_game("4PC"));
    const char *text = printed("[StartFen4 \"%s\"]\n" PGN4_GAME, replaced(fen, "/", "/\r\n"));
    assert_string_equal(read_clean_game(text)->fen, read_game(PGN4_GAME)->fen);
    assert_same_games(replaced(text, "\n", "\n\n"), text);
}

TEST(a_fen_needs_no_setup_tag_and_may_be_loose)
{
    assert_string_equal(read_clean_game("[FEN \"7k/8/8/8/8/8/8/KR6 b KQ -\"]\n\n1... Kh7 *")->fen,
                        "8/7k/8/8/8/8/8/KR6 w - - 1 2");
}

TEST(control_characters_that_are_read_as_spaces_are_written_as_spaces)
{
    assert_same_games("[FEN \"\x1a\"] [Actions \"\fagree\v\"] 1. e4",
                      "[FEN \" \"] [Actions \" agree \"] 1. e4");
}

TEST(a_bad_fen_rejects_the_game_at_its_tag)
{
    const Judged *game = read_game("[Event \"A\"]\n[FEN \"7k/8/8/8/8/8/8/KR5 w - -\"]\n\n1. Rb2 *");
    assert_error(&game->error, FOURFOLD_BAD_POSITION, "rank 1");
    assert_int_equal(game->error.line, 2);
    assert_string_equal(game->fen, "");
    assert_contains(game->tags, "Event=A");
}

TEST(a_variant_is_ordinary_chess_or_is_refused_by_name)
{
    static const char *const ordinary[] = {"Standard", "From Position", "standard", "chess", ""};
    static const char *const others[] = {"Bughouse", "Suicide", "Giveaway", "Five-check"};
    for (size_t i = 0; i < COUNT(ordinary); i++) {
        assert_int_equal(read_clean_game(printed("[Variant \"%s\"] 1. e4", ordinary[i]))->variant,
                         FOURFOLD_STANDARD);
    }
    for (size_t i = 0; i < COUNT(others); i++) {
        const Judged *game = read_game(printed("[Variant \"%s\"] 1. e4", others[i]));
        assert_error(&game->error, FOURFOLD_UNSUPPORTED_RULE, others[i]);
        assert_int_equal(game->variant, FOURFOLD_DEFAULT_VARIANT);
    }
}

TEST(options_stand_in_for_a_missing_tag_and_never_override_one)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.variant = FOURFOLD_SOLO;
    Reading reading = read_games_with(PGN4_GAME "\n[GameNr \"8\"]\n" PGN4_MOVES "\n\n" PGN_GAME,
                                      (ReadingWay){.options = &options});
    assert_int_equal(reading.games[0].state.variant, FOURFOLD_TEAMS);
    assert_int_equal(reading.games[1].state.variant, FOURFOLD_SOLO);
    assert_int_equal(reading.games[2].state.variant, FOURFOLD_STANDARD);
}

TEST(actions_are_applied_after_the_last_move_and_termination_is_not)
{
    assert_int_equal(read_clean_game("[Actions \"flag:black\"] 1. e4 1-0")->state.ending,
                     FOURFOLD_TIMEOUT);
    assert_int_equal(read_clean_game("[Termination \"Time forfeit\"] 1. e4 1-0")->state.ending,
                     FOURFOLD_CONTINUE);
    assert_error(&read_game("[Actions \"claim\"] 1. e4 *")->error, FOURFOLD_ILLEGAL_MOVE, "claim");
    assert_int_not_equal(read_game("[Actions \"undo\"] 1. e4 *")->error.code, FOURFOLD_OK);
    assert_int_not_equal(read_game("[Actions \"e5\"] 1. e4 *")->error.code, FOURFOLD_OK);
}
