/* A wrong or missing + or # in PGN4 is a warning, and is written back right. */
#include "scene.h"

static void assert_corrected(const char *pieces, const char *wrong, const char *right)
{
    const Judged *game = read_game(SCENE_PGN4(printed("1. %s .. Kg14-g13", wrong), pieces));
    assert_warned(game, FOURFOLD_MARK_MISMATCH, "");
    assert_int_equal(game->warnings[0].line, 4);
    assert_contains(game->written, printed("1. %s ..", right));
    read_clean_game(game->written);
}

TEST(a_missing_or_extra_mate_mark)
{
    assert_corrected(BLUE_MATED_BY_E9E4, "Re9-e4+", "Re9-e4+#");
    assert_corrected(BLUE_MATED_BY_E9E4, "Re9-e4+##", "Re9-e4+#");
}

TEST(a_missing_or_extra_check_mark)
{
    assert_corrected(BLUE_MATED_BY_E9E4, "Re9-e4#", "Re9-e4+#");
    assert_corrected(BLUE_MATED_BY_E9E4, "Re9-e4++#", "Re9-e4+#");
    assert_warned(read_game(SCENE_PGN4("1. Re5-e6+", "rRe5")), FOURFOLD_MARK_MISMATCH, "Re5-e6");
}

TEST(a_false_mate_mark_puts_nobody_out)
{
    const Judged *game = read_game(SCENE_PGN4("1. Re5-e7+# .. Ka7-a8", "rRe5"));
    assert_warned(game, FOURFOLD_MARK_MISMATCH, "");
    assert_int_equal(game->state.points[FOURFOLD_RED], 0);
}

TEST(strict_reading_rejects_the_game)
{
    fourfold_options options = FOURFOLD_INIT(fourfold_options);
    options.strict = true;
    Reading reading =
        read_games_with(SCENE_PGN4("1. Re5-e7", "rRe5"), (ReadingWay){.options = &options});
    assert_error(&reading.games[0].error, FOURFOLD_MARK_MISMATCH, "");
}

TEST(live_play_does_not_ask_for_marks)
{
    assert_points(after(SCENE(BLUE_MATED_BY_E9E4), "Re9-e4"), 20, 0, 0, 0);
}
