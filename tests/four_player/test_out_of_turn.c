/* In FFA, a player who leaves out of turn counts as gone for every ending. */
#include "random_scene.h"

#define ROOKS "rRe5 bRd9 yRj10 gRk6"

static void assert_restored(const fourfold_game *game)
{
    const char *text = saved(game);
    const Judged *record = read_clean_game(text);
    assert_string_equal(record->fen, game_fen(game));
    assert_string_equal(described(fourfold_game_position(loaded(text))),
                        described(fourfold_game_position(game)));
    assert_string_equal(saved(loaded(text)), text);
}

TEST(the_state_shows_who_waits)
{
    fourfold_game *game = game_after("4PC", "h2h3 resign:green flag:red");
    assert_int_equal(game_state(game).leaving, RED | GREEN);
    assert_restored(game);
    assert_int_equal(game_state(after(game, "undo b7c7 g13g12")).leaving, 0);
}

TEST(when_all_but_one_have_left_the_game_is_over)
{
    fourfold_game *game = game_after("4PC", "h2h3 resign:green resign:red flag:yellow");
    assert_ending(game, FOURFOLD_LAST_PLAYER, BLUE);
    assert_points(game, 0, 60, 0, 0);
    assert_fate(game, FOURFOLD_GREEN, FOURFOLD_PLAYER_RESIGNED);
    assert_int_equal(game_state(game).leaving, 0);
    assert_restored(game);
    assert_int_equal(game_state(after(game, "undo")).leaving, RED | GREEN);
}

TEST(the_last_to_leave_may_do_so_in_turn)
{
    fourfold_game *game = game_after("4PC", "h2h3 resign:green resign:yellow resign");
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED);
    assert_points(game, 60, 0, 0, 0);
    assert_restored(game);
}

TEST(an_agreed_draw_is_not_shared)
{
    fourfold_game *game = game_after("4PC", "h2h3 resign:green agree");
    assert_points(game, 20, 20, 20, 0);
    assert_ending(game, FOURFOLD_AGREEMENT, RED | BLUE | YELLOW);
    assert_restored(game);
}

TEST(nor_is_one_that_a_move_brings_about)
{
    fourfold_game *game = after(SCENE(ROOKS, .clock = 199), "resign:blue e5e4");
    assert_ending(game, FOURFOLD_FIFTY_MOVE_RULE, RED | YELLOW | GREEN);
    assert_contains(saved(game), "[Actions \"resign:blue last_ply\"]");
    assert_restored(game);
}

TEST(the_leavers_material_does_not_count)
{
    fourfold_game *game = after(SCENE("gRk6"), "resign:green");
    assert_ending(game, FOURFOLD_INSUFFICIENT_MATERIAL, RED | BLUE | YELLOW);
    assert_restored(game);
}

TEST(a_later_resignation_against_a_bare_king_is_not_shared)
{
    fourfold_game *game = after(SCENE("rRe5 gRk6", .dead = YELLOW), "resign:green resign");
    assert_points(game, 10, 30, 0, 0);
    assert_restored(game);
}

TEST(a_capture_may_leave_one_player)
{
    fourfold_game *game = after(SCENE("rNc6 gRk6", .dead = YELLOW), "resign:green c6a7");
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED);
    assert_points(game, 40, 0, 0, 0);
    assert_restored(game);
}

TEST(the_hill_pays_only_for_those_who_stay)
{
    fourfold_game *game = after(SCENE("rKg6 " ROOKS, .rules = "KotH"), "resign:green g6g7");
    assert_points(game, 40, 0, 0, 0);
    assert_restored(game);
}

TEST(a_leaver_is_not_paid_for_stalemate)
{
    fourfold_game *game = after(SCENE(BLUE_STALEMATED_BY_C10B10), "resign:blue c10b10");
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_RESIGNED);
    assert_points(game, 0, 0, 0, 0);
    assert_restored(game);
}

TEST(only_what_waits_may_come_before_the_last_ply)
{
    const char *actions[] = {"resign:red last_ply", "agree last_ply", "e5e6 last_ply",
                             "resign:blue resign:yellow resign:green last_ply"};
    for (size_t i = 0; i < COUNT(actions); i++) {
        const char *moves = printed("[Actions \"%s\"]\n\n1. Re5-e4", actions[i]);
        assert_error(&read_game(SCENE_PGN4(moves, ROOKS))->error, FOURFOLD_BAD_TAG, "Actions");
    }
    assert_error(&read_game(SCENE_PGN4("[Actions \"resign:blue last_ply\"]\n", ROOKS))->error,
                 FOURFOLD_BAD_TAG, "no ply");
}

TEST(games_that_an_earlier_release_saved_open_whole)
{
    const char *waiting = "[Actions \"resign:blue resign:green\"]\n";
    fourfold_game *game = loaded(SCENE_PGN4(waiting, "bRd9"));
    assert_ending(game, FOURFOLD_INSUFFICIENT_MATERIAL, RED | YELLOW);
    const char *won_by_a_leaver = "1. Re5-e4 .. R .. R .. R";
    assert_int_equal(fourfold_game_plies(loaded(SCENE_PGN4(won_by_a_leaver, ROOKS))), 4);
}

TEST(any_run_of_moves_and_resignations_is_restored)
{
    const char *leavings[] = {"resign:red", "flag:blue", "resign:yellow", "flag:green", "agree"};
    const char *scenes[] = {ROOKS, "rQe5 rQf5 gNk6", "bNd9 yPe12", "rKg5 yQe9"};
    for (uint64_t seed = 0; seed < scaled(150); seed++) {
        Random random = {seed};
        fourfold_game *game = SCENE(scenes[seed % COUNT(scenes)], .clock = 190,
                                    .rules = seed % 3 ? "DeadKingWalking" : "KotH");
        uint32_t gone = 0;
        while (!fourfold_game_is_over(game)) {
            fourfold_state before = game_state(game);
            gone |= before.leaving;
            fourfold_move moves[FOURFOLD_MAX_MOVES];
            size_t count =
                fourfold_position_legal_moves(fourfold_game_position(game), moves, COUNT(moves));
            if (random_below(&random, 3) ||
                fourfold_game_step(game, leavings[random_below(&random, COUNT(leavings))], NULL,
                                   NULL)) {
                fourfold_game_play_move(game, moves[random_below(&random, count)], NULL);
            }
            assert_restored(game);
        }
        for (int seat = 0; seat < 4; seat++) {
            assert_true(!(gone & ONLY(seat)) ||
                        game_state(game).players[seat] != FOURFOLD_PLAYER_ACTIVE);
        }
        release_kept();
    }
}
