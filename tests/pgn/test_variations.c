/* An error inside a variation rejects the game, and leaves the other lines whole. */
#include "support.h"

#define FOOLS_MATE(variations) "1. f3 " variations " e5 2. g4 Qh4# 0-1"

static const Judged *without_variations(const char *text)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.flags = FOURFOLD_READ_NO_VARIATIONS;
    return read_games_with(text, (ReadingWay){.options = &options}).games;
}

TEST(the_main_line_stays_whole)
{
    static const char *const texts[] = {
        FOOLS_MATE("(1. e4 e5 2. Ke3)"),
        FOOLS_MATE("(1. e4 e5 (1... Ke3 {)} (1... d5) d4) 2. Nf3 Nf9) (1. d4)"),
        FOOLS_MATE("(see the notes)"),
        FOOLS_MATE("((1. d4) 1. e4)"),
        FOOLS_MATE("(1. e4 $999)"),
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        const Judged *game = read_game(texts[i]);
        assert_contains(game->error.message, "in a variation, ");
        assert_int_equal(game->plies, 4);
        assert_int_equal(game->state.ending, FOURFOLD_CHECKMATE);

        game = without_variations(texts[i]);
        assert_int_equal(game->error.code, FOURFOLD_OK);
        assert_string_equal(game->written, read_game(FOOLS_MATE(""))->written);
    }
}

TEST(so_it_does_on_the_large_board)
{
    const char *text = replaced(PGN4_GAME, "b7-c7", "b7-c7 ( .. b8-c8 .. g13-g9 )");
    const Judged *game = read_game(text);
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "in a variation, g13-g9");
    assert_string_equal(game->fen, read_game(PGN4_GAME)->fen);
    assert_string_equal(without_variations(text)->written, read_game(PGN4_GAME)->written);
}

TEST(the_first_error_is_reported_and_the_other_variations_are_kept)
{
    const Judged *game = read_game("1. e4 (1. d4 Ke3 d5) (1. c4 c5) e5 2. Ke3 Nc6 *");
    assert_place(&game->error, 1, 14);
    assert_contains(game->written, "1. e4 (1. d4) (1. c4 c5) 1... e5 *");
}

TEST(passing_over_variations_hides_no_other_error)
{
    assert_place(&without_variations("1. e4 (1. Ke3) e5 2. Ke3 *")->error, 1, 22);
    assert_error(&without_variations("1. e4 (1. Ke3 e5 2. Nf3 *")->error, FOURFOLD_TRUNCATED,
                 "variation");
    assert_error(&without_variations(PGN_TAGS "\n(1. e4 e5) *")->error, FOURFOLD_BAD_MOVE,
                 "variation");
}
