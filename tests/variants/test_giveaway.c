/* Giveaway has no royals and forces captures; the aim is to run out of moves. */
#include "scene.h"

#define RULES .rules = "EnPassant Giveaway"

TEST(captures_are_forced_under_either_name)
{
    const char *pieces = "rRe5 yNe9 bNj5";
    assert_string_equal(legal_moves(fourfold_game_position(SCENE(pieces, RULES))), "e5e9 e5j5");
    assert_refused(SCENE(pieces, .rules = "Antichess"), "e5e6", FOURFOLD_ILLEGAL_MOVE, "captur");
}

TEST(en_passant_is_forced_too)
{
    fourfold_game *game = after(SCENE("rPf2 bPe4", RULES), "f2f4");
    assert_string_equal(legal_moves(fourfold_game_position(game)), "e4f3");
}

TEST(a_king_is_an_ordinary_piece)
{
    fourfold_game *game = SCENE("rRg5 yNe9 bRh9", RULES);
    assert_int_equal(game_state(game).in_check, 0);
    assert_notation(game, "g5g14", "Rg5xKg14");
    assert_fate(after(game, "g5g14"), FOURFOLD_YELLOW, FOURFOLD_PLAYER_ACTIVE);
    assert_pieces(game, "yNe9");
}

TEST(a_dead_piece_forces_nothing_and_answers_nothing)
{
    assert_legal(SCENE("rRe5 dPe9", RULES), "e5e6 e5e9");
    assert_refused(SCENE("rRe5 dPe9 bNj5", RULES), "e5e9", FOURFOLD_ILLEGAL_MOVE, "Giveaway");
}

TEST(a_pawn_may_become_a_king)
{
    assert_moves_from(SCENE("rPe7", RULES), "e7", "e7e8b e7e8d e7e8k e7e8n e7e8q e7e8r");
    assert_moves_from(SCENE("rPe7", .rules = "Giveaway PromoteTo=R"), "e7", "e7e8r");
}

TEST(between_two_sides_whoever_has_no_piece_wins)
{
    assert_ending(after(SCENE("rRe7", RULES, .teams = true), "e7a7"), FOURFOLD_NO_MOVES,
                  BLUE | GREEN);
    assert_ending(after(SCENE("rRe7 yPe9", RULES, TWO_PLAYERS, .no_kings = true), "e7e9"),
                  FOURFOLD_NO_MOVES, YELLOW);
}

TEST(in_ffa_losses_and_places_score_and_play_goes_on)
{
    fourfold_game *game = after(SCENE("rRe5 bQe6 yPe9 gPe11", RULES, .no_kings = true), "e5e6");
    assert_points(game, 0, 603, 0, 0);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_points(after(game, "e9e8 e11d11 e6e8"), 0, 603, 403, 0);
    assert_ending(after(game, "d11c11 e8e11 c11b11 e11b11"), FOURFOLD_LAST_PLAYER, BLUE);
    assert_points(game, 0, 603, 403, 203);
}

TEST(a_king_on_the_hill_ends_the_game_even_by_the_last_capture)
{
    assert_ending(after(SCENE("rKg6", .rules = "Giveaway KotH"), "g6g7"), FOURFOLD_KING_OF_THE_HILL,
                  RED);
    assert_ending(after(SCENE("rNe6", .rules = "Giveaway KotH"), "e6g7"), FOURFOLD_CONTINUE, 0);
    assert_ending(after(SCENE("rKg6 bKg7", .rules = "Giveaway KotH", .teams = true), "g6g7"),
                  FOURFOLD_KING_OF_THE_HILL, RED | YELLOW);
}

TEST(whoever_has_no_move_runs_out_and_the_move_is_marked)
{
    fourfold_game *game = SCENE("rRf5 bPe9 yPj13 gPm7", RULES, .no_kings = true);
    assert_notation(game, "f5f9", "Rf5-f9S");
    fourfold_move move = move_named(fourfold_game_position(game), "Rf5-f9S");
    assert_int_equal(move, move_named(fourfold_game_position(game), "f5f9"));
    assert_points(after(game, "f5f9"), 0, 600, 0, 0);
    assert_int_equal(fourfold_game_last_move(game), move);
    assert_contains(saved(game), "1. Rf5-f9S\n");
    assert_points(loaded(saved(game)), 0, 600, 0, 0);
    assert_points(after(game, "undo"), 0, 0, 0, 0);
}

TEST(a_record_may_have_the_mark_on_the_move_or_alone_or_not_at_all)
{
    const char *records[] = {"1. Rf5-f9S", "1. Rf5-f9 .. S", "1. Rf5-f9", "1. Rf5xe5S",
                             "1. Rf5xe5"};
    for (size_t i = 0; i < COUNT(records); i++) {
        const char *pieces = i < 3 ? "rRf5 bPe9 yPj13 gPm7" : "rRf5 bPe5 yPj13 gPm7";
        const char *text = SCENE_PGN4(records[i], pieces, RULES, .no_kings = true);
        assert_int_equal(read_clean_game(text)->state.points[FOURFOLD_BLUE], i < 3 ? 600 : 603);
    }
}
