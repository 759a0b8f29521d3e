/* A saved game keeps in the tag Actions what its moves cannot show. */
#include "scene.h"

static fourfold_game *restored(const fourfold_game *game)
{
    read_clean_game(saved(game));
    fourfold_game *copy = loaded(saved(game));
    assert_string_equal(described(fourfold_game_position(copy)),
                        described(fourfold_game_position(game)));
    return copy;
}

TEST(resigning_in_turn_is_a_token)
{
    const fourfold_game *game = game_after("4PC", "h2h3 resign flag");
    assert_contains(saved(game), "1. h2-h3 .. R .. T");
    assert_lacks(saved(game), "Actions");
    restored(game);
}

TEST(a_resignation_that_waits_is_kept_and_takes_effect)
{
    const fourfold_game *game = game_after("4PC", "h2h3 resign:green");
    assert_contains(saved(game), "[Actions \"resign:green\"]");
    assert_fate(after(restored(game), "b7c7 g13g12"), FOURFOLD_GREEN, FOURFOLD_PLAYER_RESIGNED);
}

TEST(once_it_has_taken_effect_it_is_a_token)
{
    const fourfold_game *game = game_after("4PC", "flag:yellow h2h3 b7c7");
    assert_contains(saved(game), "1. h2-h3 .. b7-c7 .. T");
    assert_lacks(saved(game), "Actions");
    restored(game);
}

TEST(an_ending_out_of_turn_is_kept)
{
    const fourfold_game *game = after(new_game_with("4PC", FOURFOLD_TEAMS, NULL), "resign:green");
    assert_contains(saved(game), "[Actions \"resign:green\"]");
    assert_ending(restored(game), FOURFOLD_RESIGNATION, RED | YELLOW);
}

TEST(an_agreed_draw_is_kept)
{
    const fourfold_game *game = game_after("4PC", "h2h3 agree");
    assert_contains(saved(game), "[Actions \"agree\"]");
    assert_points(restored(game), 15, 15, 15, 15);
}

TEST(the_repetition_history_is_restored)
{
    fourfold_game *game = restored(after(SCENE("rRe5"), THERE_AND_BACK));
    assert_int_equal(game_state(after(game, THERE_AND_BACK)).ending, FOURFOLD_THREEFOLD_REPETITION);
}

TEST(an_action_that_cannot_be_taken_rejects_the_game)
{
    const Judged *game = read_game(SCENE_PGN4("[Actions \"resign:red\"]\n\n1. R", "rRe5 bRd9"));
    assert_int_not_equal(game->error.code, FOURFOLD_OK);
    assert_contains(game->error.message, "Red");
}
