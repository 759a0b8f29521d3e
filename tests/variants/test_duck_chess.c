/* DuckChess: each move is followed by the duck's, and a turn of two steps is one ply. */
#include "reserves.h"

#include <string.h>

TEST(a_turn_may_be_given_whole_or_step_by_step)
{
    fourfold_game *game = after(usual_duel("DuckChess"), "g5g7");
    assert_turn(game, FOURFOLD_RED);
    assert_int_equal(fourfold_game_plies(game), 0);
    assert_int_equal(reserves_of(game).stage, FOURFOLD_DUCK_IS_DUE);
    assert_int_equal(fourfold_position_legal_moves(fourfold_game_position(game), NULL, 0), 32);
    assert_why(game, "h5h6", "under DuckChess, the duck must move");
    after(game, "duck@g9 h10-h8Θg9-h10 j4i6 h10i9 d10d9&duck@d10");
    assert_int_equal(fourfold_game_plies(game), 4);
    assert_contains(saved(game),
                    "1. g5-g7Θ-g9 .. h10-h8Θg9-h10\n2. Nj4-i6Θh10-i9 .. d10-d9Θi9-d10");
    assert_pieces(after(game, "undo"), "yPd10 Θi9");
    assert_pieces(after(game, "undo"), "rNi6 Θh10");
}

TEST(it_blocks_and_must_go_elsewhere)
{
    fourfold_game *game = after(usual_duel("DuckChess"), "g5g7Θ-g9");
    assert_illegal(game, "g10g9 g10g8");
    assert_why(game, "Θg9-g8", "only after a piece");
    assert_why(game, "h10-h8Θg9-g9", "another square");
    assert_why(game, "h10-h8Θf9-f8", "no duck on that square");
    assert_why(after(game, "j11i9Θg9-g8"), "g7g8", "the duck is on g8");
    assert_why(new_game("4PC"), "h2-h3Θ-h8", "no rule of this game moves a duck");
}

TEST(a_duck_on_the_skipped_square_prevents_en_passant)
{
    const char *pieces = "rKd4 rPh5 yPg7 yKk11";
    assert_legal(after(duel("DuckChess", pieces, ""), "h5h7Θ-e9"), "g7h6");
    assert_illegal(after(duel("DuckChess", pieces, ""), "h5h7Θ-h6"), "g7h6");
}

TEST(checks_are_judged_after_it_moves_and_the_winning_capture_has_none)
{
    const char *pieces = "rKd4 rRe4 yKh11 yPk10";
    assert_contains(saved(after(duel("DuckChess", pieces, ""), "e4h4Θ-h8")), "Re4-h4Θ-h8\n");
    fourfold_game *game = after(duel("DuckChess", pieces, ""), "e4h4Θ-d8 k10k9Θd8-d9");
    assert_why(game, "h4h11Θd9-d8", "ended");
    assert_ending(after(game, "h4h11"), FOURFOLD_KING_CAPTURED, RED);
    assert_contains(saved(game), "1. Re4-h4Θ-d8+ .. k10-k9Θd8-d9\n2. Rh4xKh11#");
}

TEST(a_check_that_stood_before_the_turn_is_not_new_even_after_a_fen4)
{
    fourfold_game *game = after(duel("DuckChess", "rKd4 rRh4 yKh11 Θd8", ""), "d4d5");
    assert_contains(game_fen(game), "'nextStep':'duck','standingChecks':((),(),('h4'),())");
    assert_notation(game, "d8d9", "Θd8-d9");
    game = new_game_with(game_fen(game), FOURFOLD_FFA, "DuckChess");
    assert_notation(game, "d8d9", "Θd8-d9");
    after(game, "d8d9");
    assert_fen(loaded(saved(game)), game_fen(game));
}

TEST(any_of_several_ducks_moves_and_without_the_token_none)
{
    fourfold_game *game = after(SCENE("rPk2 Θe5 Θe6", .rules = "DuckChess"), "h1h2");
    assert_legal(game, "e5h1 e6h1");
    assert_why(game, "duck@h1", "several ducks");
    game = SCENE("rRe4 Θe6");
    assert_illegal(game, "e4e6 e4e7");
    assert_turn(after(game, "e4e5"), FOURFOLD_BLUE);
    assert_pieces(game, "Θe6");
}

TEST(a_game_is_saved_in_mid_turn)
{
    fourfold_game *game = after(usual_duel("DuckChess"), "g5g7Θ-g9 h10h8");
    assert_contains(saved(game), "[Actions \"step:h10h8\"]");
    fourfold_game *copy = loaded(saved(game));
    assert_fen(copy, game_fen(game));
    assert_lacks(saved(after(copy, "g9h10")), "Actions");
    after(game, "agree");
    assert_fen(loaded(saved(game)), game_fen(game));
    assert_error(&read_game(replaced(saved(copy), "Θg9-h10", ""))->error, FOURFOLD_ILLEGAL_MOVE,
                 "the duck must move too");
}

TEST(one_who_resigns_in_mid_turn_has_not_moved)
{
    fourfold_game *game = new_game_with("4PC", FOURFOLD_FFA, "DuckChess");
    after(game, "h2h3 resign:yellow");
    assert_fen(loaded(saved(game)), game_fen(game));
    assert_pieces(after(game, "resign"), "drPh2 h3");
    assert_int_equal(game_state(game).leaving, YELLOW);
    assert_fen(loaded(saved(game)), game_fen(game));
}

TEST(a_tree_has_one_node_for_each_turn)
{
    const char *text = saved(after(usual_duel("DuckChess"), "g5g7Θ-g9"));
    fourfold_tree *tree = NULL;
    assert_int_equal(fourfold_tree_parse(text, strlen(text), NULL, &tree, NULL), FOURFOLD_OK);
    fourfold_node first = fourfold_tree_next(tree, FOURFOLD_ROOT);
    fourfold_node same = FOURFOLD_NO_NODE;
    fourfold_node other = FOURFOLD_NO_NODE;
    fourfold_tree_add_move(tree, FOURFOLD_ROOT, "g5g7&duck@g9", &same, NULL);
    fourfold_tree_add_move(tree, FOURFOLD_ROOT, "g5g7&duck@g8", &other, NULL);
    char coordinates[FOURFOLD_MAX_TURN_TEXT];
    fourfold_tree_coordinates(tree, other, coordinates, sizeof coordinates);
    size_t steps = fourfold_tree_steps(tree, other, NULL, 0);
    char *fen = position_fen(fourfold_tree_position(tree, other), 0);
    fourfold_tree_free(tree);
    assert_int_equal(same, first);
    assert_string_equal(coordinates, "g5g7&duck@g8");
    assert_int_equal(steps, 2);
    assert_fen(after(usual_duel("DuckChess"), coordinates), fen);
}

TEST(perft_counts_whole_turns)
{
    fourfold_game *game = usual_duel("DuckChess");
    assert_int_equal(count_paths(game, 1), 640);
    assert_int_equal(count_paths(game, 2), 379440);
    assert_int_equal(count_paths(after(game, "g5g7"), 1), 32);
}
