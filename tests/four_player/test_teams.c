/* Red and Yellow play Blue and Green. */
#include "scene.h"

TEST(mate_ends_the_game_for_the_team)
{
    fourfold_game *game = SCENE(BLUE_MATED_BY_E9E4, .teams = true);
    assert_notation(game, "e9e4", "Re9-e4+");
    assert_ending(after(game, "e9e4"), FOURFOLD_CHECKMATE, RED | YELLOW);
    assert_fate(game, FOURFOLD_BLUE, FOURFOLD_PLAYER_CHECKMATED);
    assert_contains(saved(game), "1. Re9-e4+ .. #");
    assert_contains(saved(game), "[Result \"1-0\"]");
    assert_ending(after(game, "undo"), FOURFOLD_CONTINUE, 0);
    assert_turn(game, FOURFOLD_RED);
}

TEST(mate_waits_for_the_players_turn_so_a_partner_can_rescue)
{
    fourfold_game *game = after(SCENE("bKa4 rRj5 yRe9 gRc10", .turn = 'Y', .teams = true), "e9e4");
    assert_ending(after(game, "c10c4 h1h2"), FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "undo undo n8n9 h1h2"), FOURFOLD_CHECKMATE, RED | YELLOW);
}

TEST(the_lone_mark_is_checked_and_may_be_missing_at_the_end)
{
    const Judged *game =
        read_clean_game(SCENE_PGN4("1. Re9-e4+", BLUE_MATED_BY_E9E4, .teams = true));
    assert_int_equal(game->state.ending, FOURFOLD_CHECKMATE);
    game = read_game(SCENE_PGN4("1. Re9-e6 .. #", BLUE_MATED_BY_E9E4, .teams = true));
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Blue");
}

TEST(resigning_or_flagging_loses_at_once)
{
    assert_ending(after(SCENE("rRe5", .teams = true), "resign"), FOURFOLD_RESIGNATION,
                  BLUE | GREEN);
    assert_ending(after(SCENE("rRe5", .teams = true), "flag:green"), FOURFOLD_TIMEOUT,
                  RED | YELLOW);
}

TEST(stalemate_repetition_and_fifty_moves_draw)
{
    assert_ending(after(SCENE(BLUE_STALEMATED_BY_C10B10, .teams = true), "c10b10"),
                  FOURFOLD_STALEMATE, 0);
    assert_ending(after(SCENE("rRe5", .teams = true), THERE_AND_BACK THERE_AND_BACK),
                  FOURFOLD_THREEFOLD_REPETITION, 0);
    fourfold_game *game = after(SCENE("rRe5", .teams = true, .clock = 198), "e5e4");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "a7a6"), FOURFOLD_FIFTY_MOVE_RULE, 0);
    assert_points(game, 0, 0, 0, 0);
}

TEST(there_are_no_points)
{
    assert_points(after(SCENE("rRe5 bQe7 gKn7", .teams = true), "e5e7"), 0, 0, 0, 0);
}

#define LONE_ZOMBIE                                                                                \
    "rKh1 yKg14 rRe5 bNe8", .no_kings = true, .dead = GREEN, .extras = BLUE_RESIGNED, .teams = true

TEST(a_team_with_nothing_to_move_has_lost)
{
    fourfold_game *game = after(scene_game((Scene){.pieces = LONE_ZOMBIE}), "e5e8");
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED | YELLOW);
    assert_refused(game, "g14g13", FOURFOLD_ILLEGAL_MOVE, "has ended");
    assert_contains(read_clean_game(saved(game))->tags, "Result=1-0");
    game = SCENE("rRe5 bNe8", .dead = GREEN, .extras = BLUE_RESIGNED, .teams = true);
    assert_ending(after(game, "e5e8"), FOURFOLD_LAST_PLAYER, RED | YELLOW);
}

static const char *pgn4_of_lone_zombie(const char *moves)
{
    return scene_pgn4((Scene){.pieces = LONE_ZOMBIE}, moves);
}

TEST(a_record_may_play_on_against_nobody)
{
    const char *moves = "1. Re5xNe8 .. Kg14-g13\n2. Re8-e9";
    assert_warned(read_game(pgn4_of_lone_zombie(moves)), FOURFOLD_PLAYED_ON, "one team");
    fourfold_game *game = loaded(pgn4_of_lone_zombie(moves));
    assert_pieces(game, "rRe9 yKg13");
    assert_ending(game, FOURFOLD_LAST_PLAYER, RED | YELLOW);
    assert_ending(loaded(pgn4_of_lone_zombie(printed("%s .. R", moves))), FOURFOLD_RESIGNATION,
                  BLUE | GREEN);
    assert_ending(loaded(pgn4_of_lone_zombie(printed("[Actions \"agree\"]\n\n%s", moves))),
                  FOURFOLD_AGREEMENT, 0);
}

TEST(a_finished_fen4_keeps_its_winners)
{
    const char *fen = game_fen(after(SCENE("rRe5", .teams = true), "resign"));
    assert_ending(new_game_with(fen, FOURFOLD_TEAMS, NULL), FOURFOLD_GAME_OVER, BLUE | GREEN);
    assert_ending(new_game(game_fen(game_after("2PC", "resign"))), FOURFOLD_GAME_OVER, YELLOW);
    assert_ending(new_game(game_fen(game_after("2PC", "flag:black"))), FOURFOLD_GAME_OVER, RED);
}
