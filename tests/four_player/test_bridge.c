/* An ordinary two-player game is the same game on either board. */
#include "random_scene.h"

static fourfold_status convert(const char *fen, fourfold_board board, char **text,
                               fourfold_error *error)
{
    fourfold_setup *converted = NULL;
    fourfold_status status = fourfold_setup_convert(new_setup(fen), board, &converted, error);
    *text = status == FOURFOLD_OK ? setup_fen(converted) : NULL;
    fourfold_setup_free(converted);
    return status;
}

static char *on_board(const char *fen, fourfold_board board)
{
    char *text = NULL;
    fourfold_error error;
    assert_accepted(convert(fen, board, &text, &error), &error, fen);
    return text;
}

static fourfold_tree *tree_on_board(const char *text, fourfold_board board)
{
    fourfold_tree *converted = NULL;
    fourfold_error error;
    assert_accepted(fourfold_tree_convert(new_tree(text), board, &converted, &error), &error, text);
    return keep_tree(converted);
}

static uint64_t paths(const char *fen, uint32_t depth)
{
    uint64_t count = 0;
    fourfold_position_perft(new_position(fen), depth, NULL, &count, NULL);
    return count;
}

static fourfold_game *random_game(uint64_t seed, int plies)
{
    Random random = {seed};
    fourfold_game *game = new_game("start");
    for (; plies > 0 && !fourfold_game_is_over(game) && !fourfold_game_claimable(game); plies--) {
        fourfold_game_play_move(game, random_move(&random, fourfold_game_position(game)), NULL);
    }
    return game;
}

TEST(the_starts_are_each_others)
{
    assert_string_equal(on_board("2PC", FOURFOLD_BOARD_8), setup_fen(new_setup("start")));
    assert_int_equal(paths("2PC", 4), paths("start", 4));
    assert_int_equal(paths(on_board("start", FOURFOLD_BOARD_14), 4), paths("start", 4));
}

TEST(random_positions_count_the_same_and_come_back)
{
    for (uint64_t seed = 0; seed < scaled(150); seed++) {
        const fourfold_game *game = random_game(seed, (int)(seed % 150));
        const char *fen = game_fen(game);
        const char *large = on_board(fen, FOURFOLD_BOARD_14);
        assert_int_equal(paths(large, 3), paths(fen, 3));
        /* FEN4 has no move number. */
        const char *back = printed("%s.", on_board(large, FOURFOLD_BOARD_8));
        assert_string_equal(replaced(back, " 1.", printed(" %u", game_state(game).fullmove_number)),
                            fen);
        release_kept();
    }
}

TEST(random_games_come_back)
{
    for (uint64_t seed = 0; seed < scaled(20); seed++) {
        const fourfold_game *game = random_game(seed, 300);
        const char *large = written(tree_on_board(saved(game), FOURFOLD_BOARD_14), 0);
        assert_int_equal(read_game(large)->board, FOURFOLD_BOARD_14);
        const char *back = written(tree_on_board(large, FOURFOLD_BOARD_8), 0);
        assert_string_equal(read_clean_game(back)->fen, game_fen(game));
        release_kept();
    }
}

TEST(comments_and_variations_cross_too)
{
    const char *large =
        written(tree_on_board("[White \"bot-1\"]\n\n1. e4 {centre} e5 (1... c5 2. Nf3) *",
                              FOURFOLD_BOARD_14),
                0);
    assert_contains(large, "[White \"bot-1\"]");
    assert_contains(large, "centre");
    assert_contains(large, "Nj4-i6");
    assert_contains(written(tree_on_board(large, FOURFOLD_BOARD_8), 0), "c5 2. Nf3");
}

static void assert_stays(const char *fen, fourfold_board board, const char *reason)
{
    char *text = NULL;
    fourfold_error error;
    assert_int_not_equal(convert(fen, board, &text, &error), FOURFOLD_OK);
    assert_contains(error.message, reason);
}

TEST(what_cannot_cross_is_refused_with_the_reason)
{
    const char *usual = setup_fen(new_setup("2PC"));
    assert_stays("4PC", FOURFOLD_BOARD_8, "two-player");
    assert_stays(replaced(usual, "rQ", "rA"), FOURFOLD_BOARD_8, "g4");
    assert_stays(replaced(usual, "rQ", "X"), FOURFOLD_BOARD_8, "playing area");
    assert_stays(replaced(usual, "rQ", "dQ"), FOURFOLD_BOARD_8, "g4");
    assert_stays(replaced(usual, "'pawnBaseRank':5", "'pawnBaseRank':0"), FOURFOLD_BOARD_8, "");
    assert_stays("960:0", FOURFOLD_BOARD_14, "castl");
}
