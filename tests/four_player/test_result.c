/* The Result tag of PGN4 is held against the replay. */
#include "scene.h"

#define WHOLE "1. Re5xQe9 .. R .. Kg14-g13 .. R\n2. Re9-e5 .. R"

static const Judged *ffa(const char *result, const char *moves)
{
    const char *text = printed("[Red \"bot-1\"]\n[Blue \"bot - 2\"]\n[Yellow \"bot-3\"]\n"
                               "[Green \"bot-4\"]\n[Result \"%s\"]\n\n%s",
                               result, moves);
    return read_game(SCENE_PGN4(text, "rRe5 bQe9 yRk10", .points = {0, 1, 2, 3}, .rules = ""));
}

static const Judged *teams(const char *result, const char *moves)
{
    return read_game(SCENE_PGN4(printed("[Result \"%s\"]\n\n%s", result, moves), BLUE_MATED_BY_E9E4,
                                .teams = true));
}

static void assert_agrees(const Judged *game)
{
    assert_string_equal(game->error.message, "");
    assert_string_equal(game->warnings[0].message, "");
}

TEST(scores_are_matched_by_name_in_any_order)
{
    assert_agrees(ffa("bot-1: 69 - bot - 2: 1 - bot-3: 2 - bot-4: 3", WHOLE));
    assert_agrees(ffa("bot-4: 3 - bot-1: 69 - bot-3: 2 - bot - 2: 1", WHOLE));
}

TEST(a_wrong_score_is_a_warning)
{
    assert_warned(ffa("bot-1: 68 - bot - 2: 1 - bot-3: 2 - bot-4: 3", WHOLE),
                  FOURFOLD_RESULT_MISMATCH, "69");
}

TEST(the_right_scores_for_the_wrong_players_are_too)
{
    assert_warned(ffa("bot-1: 69 - bot-3: 1 - bot - 2: 2 - bot-4: 3", WHOLE),
                  FOURFOLD_RESULT_MISMATCH, "");
}

TEST(a_record_that_stops_short_says_so)
{
    assert_warned(ffa("bot-1: 69 - bot - 2: 1 - bot-3: 2 - bot-4: 3", "1. Re5xQe9"),
                  FOURFOLD_RESULT_MISMATCH, "stop");
}

TEST(an_aborted_game_has_nothing_to_match)
{
    assert_agrees(ffa("Aborted", "1. Re5xQe9"));
    assert_agrees(teams("Aborted", "1. Re9-f9"));
}

TEST(teams_results_name_the_team)
{
    assert_agrees(teams("1-0", "1. Re9-e4+ .. #"));
    assert_agrees(teams("0-1", "1. T"));
    const char *wrong[] = {"0-1", "1/2-1/2", "Draw"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_warned(teams(wrong[i], "1. Re9-e4+ .. #"), FOURFOLD_RESULT_MISMATCH, "");
    }
}

TEST(a_draw_has_two_spellings)
{
    const char *moves = "1. Re9-f9 .. Ka4-b4 .. Kg14-g13 .. Kn8-n7\n"
                        "2. Rf9-e9 .. Kb4-a4 .. Kg13-g14 .. Kn7-n8\n";
    assert_agrees(teams("Draw", repeated(moves, 2)));
    assert_agrees(teams("1/2-1/2", repeated(moves, 2)));
    assert_warned(teams("1-0", repeated(moves, 2)), FOURFOLD_RESULT_MISMATCH, "");
}
