/* Giveaway has no royals and forces captures; whoever cannot move wins. */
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

TEST(whoever_has_no_piece_wins)
{
    assert_ending(after(SCENE("rRe7", RULES), "e7a7"), FOURFOLD_NO_MOVES, BLUE);
    assert_ending(after(SCENE("rRe7", RULES, .teams = true), "e7a7"), FOURFOLD_NO_MOVES,
                  BLUE | GREEN);
}

TEST(whoever_has_no_move_wins_and_the_move_is_marked)
{
    fourfold_game *game = SCENE("rRf5 bPe9 yPj13 gPm7", RULES, .no_kings = true);
    assert_notation(game, "f5f9", "Rf5-f9S");
    fourfold_move move = move_named(fourfold_game_position(game), "Rf5-f9S");
    assert_int_equal(move, move_named(fourfold_game_position(game), "f5f9"));
    assert_ending(after(game, "f5f9"), FOURFOLD_NO_MOVES, BLUE);
    assert_int_equal(fourfold_game_last_move(game), move);
    assert_contains(saved(game), "1. Rf5-f9S\n");
    assert_ending(loaded(saved(game)), FOURFOLD_NO_MOVES, BLUE);
    assert_ending(after(game, "undo"), FOURFOLD_CONTINUE, 0);
}

TEST(a_record_may_have_the_mark_on_the_move_or_alone_or_not_at_all)
{
    const char *records[] = {"1. Rf5-f9S", "1. Rf5-f9 .. S", "1. Rf5-f9", "1. Rf5xe5S",
                             "1. Rf5xe5"};
    for (size_t i = 0; i < COUNT(records); i++) {
        const char *pieces = i < 3 ? "rRf5 bPe9 yPj13 gPm7" : "rRf5 bPe5 yPj13 gPm7";
        const char *text = SCENE_PGN4(records[i], pieces, RULES, .no_kings = true);
        assert_int_equal(read_clean_game(text)->state.ending, FOURFOLD_NO_MOVES);
    }
}
