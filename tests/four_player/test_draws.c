/* FFA's draws are automatic, and pay the active players. */
#include "scene.h"

TEST(the_third_occurrence_ends_the_game)
{
    fourfold_game *game = after(SCENE("rRe5", .points = {0, 1}), THERE_AND_BACK);
    assert_int_equal(game_state(game).repetitions, 2);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, THERE_AND_BACK), FOURFOLD_THREEFOLD_REPETITION, BLUE);
    assert_points(game, 15, 16, 15, 15);
    assert_points(after(game, "undo"), 0, 1, 0, 0);
}

TEST(a_lost_castling_right_makes_another_position)
{
    fourfold_game *game = after(SCENE("rRk1", .kingside = RED), THERE_AND_BACK THERE_AND_BACK);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}

TEST(fifty_moves_are_fifty_by_each_active_player)
{
    fourfold_game *game = after(SCENE("rRe5", .clock = 198), "e5e4");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "a7a6"), FOURFOLD_FIFTY_MOVE_RULE, RED | BLUE | YELLOW | GREEN);
}

TEST(three_get_two_thirds_and_two_get_half)
{
    assert_points(after(SCENE("rRe5", .dead = GREEN, .clock = 149), "e5e6"), 13, 13, 13, 0);
    assert_points(after(SCENE("rRe5", .dead = BLUE | GREEN, .clock = 99), "e5e6"), 10, 0, 10, 0);
}

TEST(standing_kings_are_shared)
{
    fourfold_game *game = SCENE("rRe5", .dead = GREEN, .extras = BLUE_RESIGNED, .clock = 99);
    assert_points(after(game, "e5e6"), 20, 0, 20, 0);
}

TEST(a_walking_kings_moves_do_not_count)
{
    fourfold_game *game = after(SCENE("rRe5", .extras = BLUE_RESIGNED), "e5e4 a7a6 g14g13");
    assert_int_equal(game_state(game).halfmove_clock, 2);
}

TEST(a_player_who_leaves_takes_their_share_of_the_count)
{
    fourfold_game *game = after(SCENE("rRe5 bRd9", .clock = 160), "resign");
    assert_int_equal(game_state(game).halfmove_clock, 120);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}

TEST(pawn_moves_and_live_captures_reset_the_count)
{
    fourfold_game *game = SCENE("rRe5 rPj4 yNe9 dNf5", .clock = 30);
    assert_int_equal(game_state(after(game, "j4j5")).halfmove_clock, 0);
    assert_int_equal(game_state(after(game, "undo e5e9")).halfmove_clock, 0);
    assert_int_equal(game_state(after(game, "undo e5f5")).halfmove_clock, 31);
}

TEST(bare_active_kings_draw)
{
    fourfold_game *game = after(SCENE("yPh2 dQe5"), "h1h2");
    assert_ending(game, FOURFOLD_INSUFFICIENT_MATERIAL, RED);
    assert_points(game, 16, 15, 15, 15);
}

TEST(one_minor_piece_draws_between_two_players)
{
    fourfold_game *game = after(SCENE("yPh2 yNe9", .dead = BLUE | GREEN), "h1h2");
    assert_ending(game, FOURFOLD_INSUFFICIENT_MATERIAL, RED);
    assert_points(game, 11, 0, 10, 0);
}

TEST(but_not_between_three_or_beside_a_resigned_king_or_against_another)
{
    assert_ending(after(SCENE("yPh2 yBe9", .dead = GREEN), "h1h2"), FOURFOLD_CONTINUE, 0);
    assert_ending(after(SCENE("yPh2 yBe9", .dead = GREEN, .extras = BLUE_RESIGNED), "h1h2"),
                  FOURFOLD_CONTINUE, 0);
    assert_ending(after(SCENE("yPh2 yBe9 rNj5", .dead = BLUE | GREEN), "h1h2"), FOURFOLD_CONTINUE,
                  0);
}

TEST(resigning_against_too_little_is_a_draw)
{
    const char *too_little[] = {"", "yNe9", "yBe9"};
    for (size_t i = 0; i < COUNT(too_little); i++) {
        fourfold_game *game = SCENE(printed("rRj5 %s", too_little[i]), .dead = BLUE | GREEN);
        assert_ending(after(game, "resign"), FOURFOLD_INSUFFICIENT_MATERIAL, RED | YELLOW);
        assert_points(game, 10, 0, 10, 0);
    }
    assert_points(after(SCENE("rRj5 yPe9", .dead = BLUE | GREEN), "resign"), 0, 0, 20, 0);
}

TEST(the_one_who_stays_takes_the_earlier_kings)
{
    assert_points(after(SCENE("rRj5 yNe9", .dead = GREEN, .extras = BLUE_RESIGNED), "flag"), 10, 0,
                  30, 0);
}

TEST(a_record_that_plays_on_gets_a_warning)
{
    const char *moves = "1. Re5-e4 .. Ka7-a8";
    assert_warned(read_game(SCENE_PGN4(moves, "rRe5", .clock = 199)), FOURFOLD_PLAYED_ON, "fifty");
}

TEST(there_is_nothing_to_claim)
{
    assert_refused(after(SCENE("rRe5"), THERE_AND_BACK), "claim", FOURFOLD_ILLEGAL_MOVE, "");
}

TEST(beside_a_wall_a_minor_piece_is_enough)
{
    const char *pieces = "rKh4 yKh11 rNe5";
    assert_int_equal(game_state(SCENE(pieces, TWO_PLAYERS)).ending, FOURFOLD_INSUFFICIENT_MATERIAL);
    assert_ending(SCENE(printed("%s Xg7", pieces), TWO_PLAYERS), FOURFOLD_CONTINUE, 0);
    pieces = "rKh4 yKh11 rNe5 dPg7";
    assert_int_equal(game_state(SCENE(pieces, TWO_PLAYERS)).ending, FOURFOLD_INSUFFICIENT_MATERIAL);
    assert_ending(SCENE(pieces, TWO_PLAYERS, .rules = "DeadWall"), FOURFOLD_CONTINUE, 0);
}
