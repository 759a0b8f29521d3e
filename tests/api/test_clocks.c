/* Clocks, draw offers and tags on a game. */
#include "support.h"

static void set_tag(fourfold_game *game, const char *name, const char *value)
{
    fourfold_error error;
    assert_accepted(fourfold_game_set_tag(game, name, value, &error), &error, name);
}

static fourfold_game *timed_game(const char *position, const char *control)
{
    fourfold_game *game = new_game(position);
    set_tag(game, "TimeControl", control);
    return game;
}

static bool play_timed(fourfold_game *game, const char *move, int64_t time)
{
    bool in_time = false;
    fourfold_error error;
    assert_accepted(move ? fourfold_game_play_timed(game, move, time, &in_time, &error)
                         : fourfold_game_spend(game, time, &in_time, &error),
                    &error, "a timed step");
    return in_time;
}

static char *clocks_of(const fourfold_game *game)
{
    fourfold_clocks clocks = FOURFOLD_INIT(fourfold_clocks);
    assert_true(fourfold_game_clocks(game, &clocks));
    return printed("%d %d %d %d +%d delay %d to go %d", (int)clocks.left[0], (int)clocks.left[1],
                   (int)clocks.left[2], (int)clocks.left[3], (int)clocks.increment,
                   (int)clocks.delay, (int)clocks.moves_to_go);
}

/* Also in a copy, and after saving and loading. */
static void assert_clocks(const fourfold_game *game, const char *clocks)
{
    assert_string_equal(clocks_of(game), clocks);
    assert_string_equal(clocks_of(loaded(saved(game))), clocks);
    assert_string_equal(saved(loaded(saved(game))), saved(game));
    fourfold_game *copy = NULL;
    assert_int_equal(fourfold_game_copy(game, &copy), FOURFOLD_OK);
    assert_string_equal(clocks_of(copy), clocks);
    assert_string_equal(saved(copy), saved(game));
    fourfold_game_free(copy);
}

TEST(time_controls_of_both_formats)
{
    static const char *const CASES[][3] = {
        {"start", "180+2", "180000 180000 0 0 +2000 delay 0 to go 0"},
        {"start", "10.931+0.109", "10931 10931 0 0 +109 delay 0 to go 0"},
        {"start", "300+5d", "300000 300000 0 0 +0 delay 5000 to go 0"},
        {"start", "40/5400+30:1800", "5400000 5400000 0 0 +30000 delay 0 to go 40"},
        {"start", "0+1", "1000 1000 0 0 +1000 delay 0 to go 0"},
        {"4PC", "1+15D", "60000 60000 60000 60000 +0 delay 15000 to go 0"},
        {"4PC", "0.25+1 delay", "15000 15000 15000 15000 +0 delay 1000 to go 0"},
        {"4PC", "2 | 10", "120000 120000 120000 120000 +10000 delay 0 to go 0"},
        {"4PC", "4 min", "240000 240000 240000 240000 +0 delay 0 to go 0"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_clocks(timed_game(CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
}

TEST(a_bad_time_control_changes_nothing)
{
    static const char *const BAD[] = {"",
                                      "0",
                                      "blitz",
                                      "3+",
                                      "-5",
                                      "60:60",
                                      "0/60",
                                      "*180",
                                      "1+2x",
                                      "1.5/6",
                                      "99999999999999999999"};
    fourfold_game *game = timed_game("start", "60");
    char *before = saved(game);
    for (size_t i = 0; i < COUNT(BAD); i++) {
        assert_int_equal(fourfold_game_set_tag(game, "TimeControl", BAD[i], NULL),
                         FOURFOLD_BAD_TAG);
    }
    assert_int_equal(fourfold_game_spend(game, -1, NULL, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_game_play_timed(game, "e5", 9, NULL, NULL), FOURFOLD_ILLEGAL_MOVE);
    assert_string_equal(saved(game), before);
    play_timed(game, "e4", 1);
    assert_int_equal(fourfold_game_set_tag(game, "TimeControl", "9", NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_game_spend(new_game("start"), 1, NULL, NULL), FOURFOLD_BAD_ARGUMENT);
}

TEST(a_timed_turn_earns_the_increment_and_undo_gives_the_time_back)
{
    fourfold_game *game = timed_game("start", "180+2");
    play(game, "e4 e5");
    play_timed(game, "Nf3", 3500);
    play_timed(game, NULL, 1000);
    assert_clocks(game, "178500 179000 0 0 +2000 delay 0 to go 0");
    play(game, "Nc6");
    assert_contains(saved(game), "1. e4 e5 2. Nf3 {[%clk 0:02:58.5]} 2... Nc6 {[%clk 0:03:01]} *");
    game = loaded(saved(game));
    play(game, "undo");
    assert_clocks(game, "178500 180000 0 0 +2000 delay 0 to go 0");
    play_timed(game, "Nc6", 60000);
    assert_clocks(game, "178500 122000 0 0 +2000 delay 0 to go 0");
}

TEST(the_delay_is_used_once_in_a_turn)
{
    fourfold_game *game = timed_game("4PC", "1+15D");
    play_timed(game, NULL, 10000);
    assert_clocks(game, "60000 60000 60000 60000 +0 delay 5000 to go 0");
    play(game, "resign:green");
    play_timed(game, "h2-h3", 6000);
    assert_clocks(game, "59000 60000 60000 60000 +0 delay 15000 to go 0");
    assert_contains(saved(game), "1. h2-h3 { clock=59000 }");
}

TEST(a_new_period_adds_its_time)
{
    fourfold_game *game = timed_game("start", "2/60:1/10+1");
    play(game, "e4 e5");
    play_timed(game, "Nf3", 5000);
    play_timed(game, "Nc6", 0);
    assert_clocks(game, "65000 70000 0 0 +1000 delay 0 to go 1");
    play_timed(game, "Bb5", 0);
    assert_clocks(game, "76000 70000 0 0 +1000 delay 0 to go 1");
}

TEST(a_flag_falls_by_itself)
{
    fourfold_game *game = timed_game("start", "60+1");
    assert_true(play_timed(game, NULL, 59999));
    assert_false(play_timed(game, "e4", 1));
    assert_ending(game, FOURFOLD_TIMEOUT, ONLY(FOURFOLD_BLACK));
    assert_int_equal(fourfold_game_plies(game), 0);
    assert_clocks(game, "0 60000 0 0 +1000 delay 0 to go 0");

    game = timed_game("4PC", "1+0");
    assert_false(play_timed(game, "h2-h3", INT64_MAX));
    assert_int_equal(game_state(game).players[FOURFOLD_RED], FOURFOLD_PLAYER_FLAGGED);
    assert_clocks(game, "0 60000 60000 60000 +0 delay 0 to go 0");
}

TEST(a_draw_offer_is_open_until_another_player_moves)
{
    fourfold_game *game = new_game("start");
    assert_int_equal(fourfold_game_offer_draw(game, FOURFOLD_WHITE, NULL), FOURFOLD_OK);
    play(game, "e4");
    fourfold_game *restored = loaded(saved(game));
    assert_int_equal(fourfold_game_answer_draw(game, FOURFOLD_WHITE, true, NULL),
                     FOURFOLD_ILLEGAL_MOVE);
    play(game, "e5");
    assert_int_equal(fourfold_game_answer_draw(game, FOURFOLD_BLACK, true, NULL),
                     FOURFOLD_ILLEGAL_MOVE);
    assert_int_equal(fourfold_game_answer_draw(restored, FOURFOLD_BLACK, true, NULL), FOURFOLD_OK);
    assert_ending(restored, FOURFOLD_AGREEMENT, 0);
    assert_lacks(saved(restored), "DrawOffers");
}

TEST(all_who_are_still_in_must_agree)
{
    fourfold_game *game = new_game("4PC");
    fourfold_game_offer_draw(game, FOURFOLD_RED, NULL);
    play(game, "resign:green");
    assert_int_equal(fourfold_game_draw_offers(game), 0);
    assert_int_equal(fourfold_game_offer_draw(game, FOURFOLD_GREEN, NULL), FOURFOLD_ILLEGAL_MOVE);
    fourfold_game_offer_draw(game, FOURFOLD_RED, NULL);
    fourfold_game_answer_draw(game, FOURFOLD_BLUE, false, NULL);
    assert_int_equal(fourfold_game_draw_offers(game), 0);
    fourfold_game_offer_draw(game, FOURFOLD_RED, NULL);
    fourfold_game_answer_draw(game, FOURFOLD_BLUE, true, NULL);
    assert_int_equal(fourfold_game_draw_offers(game), ONLY(FOURFOLD_RED) | ONLY(FOURFOLD_BLUE));
    fourfold_game_answer_draw(game, FOURFOLD_YELLOW, true, NULL);
    assert_int_equal(game_state(game).ending, FOURFOLD_AGREEMENT);
}

TEST(the_result_names_the_players)
{
    fourfold_game *game = new_game("4PC");
    set_tag(game, "Red", "bot \"1\"");
    set_tag(game, "Blue", "x");
    set_tag(game, "blue", "bot-2");
    play(game, "agree");
    assert_contains(saved(game),
                    "[Result \"bot \\\"1\\\": 15 - bot-2: 15 - Yellow: 15 - Green: 15");
    read_clean_game(saved(game));
    game = loaded(saved(game));
    set_tag(game, "Red", NULL);
    assert_contains(saved(game), "[Result \"Red: 15 - bot-2: 15 - ");
}

TEST(a_given_result_holds_until_the_game_moves_on)
{
    fourfold_game *game = game_after("start", "e4");
    set_tag(game, "White", "bot-1");
    set_tag(game, "Result", "1-0");
    set_tag(game, "Termination", "adjudication");
    assert_contains(saved(game), "[Termination \"adjudication\"]\n\n1. e4 1-0");
    play(game, "e5");
    assert_contains(saved(game), "[White \"bot-1\"]\n[Black \"?\"]\n[Result \"*\"]\n\n1. e4 e5 *");
    static const char *const FIXED[] = {"FEN", "Variant", "Actions", "TurnClock", "Blue", "a b"};
    for (size_t i = 0; i < COUNT(FIXED); i++) {
        assert_int_equal(fourfold_game_set_tag(game, FIXED[i], "x", NULL), FOURFOLD_BAD_ARGUMENT);
    }
}
