#include "support.h"

static void assert_same(const fourfold_position *a, const fourfold_position *b)
{
    assert_true(fourfold_position_equal(a, b));
    assert_int_equal(fourfold_position_hash(a), fourfold_position_hash(b));
}

static void assert_different(const char *first, const char *second)
{
    const fourfold_position *a = new_position(first);
    const fourfold_position *b = new_position(second);
    assert_false(fourfold_position_equal(a, b));
    assert_int_not_equal(fourfold_position_hash(a), fourfold_position_hash(b));
}

TEST(move_order_and_clocks_do_not_count)
{
    assert_same(fourfold_game_position(game_after("start", "d4 Nf6 c4")),
                fourfold_game_position(game_after("start", "c4 Nh6 d3 Ng4 d4 Nf6 Nf3 Ng8 Ng1 Nf6 "
                                                           "Qd2 Ng8 Qd3 Nf6 Qd1")));
}

TEST(turn_rights_and_legal_en_passant_count)
{
    const char *fen = "4k3/8/8/Pp6/8/8/8/4K2R w K - 0 1";
    assert_different(fen, replaced(fen, " w ", " b "));
    assert_different(fen, replaced(fen, " K ", " - "));
    assert_different(fen, replaced(fen, " - ", " b6 "));
    assert_different(fen, replaced(fen, "Pp", "pP"));
    assert_different("start", "2PC");
}

TEST(which_rook_may_castle_counts)
{
    assert_different("4k3/8/8/8/8/8/8/4K1RR w G - 0 1", "4k3/8/8/8/8/8/8/4K1RR w H - 0 1");
}

TEST(a_copy_goes_its_own_way)
{
    const fourfold_position *original = new_position("start");
    fourfold_position *copy = NULL;
    assert_int_equal(fourfold_position_copy(original, &copy), FOURFOLD_OK);
    assert_same(original, copy);
    fourfold_position_make(copy, move_named(copy, "e4"), NULL);
    assert_false(fourfold_position_equal(original, copy));
    fourfold_position_free(copy);
}

TEST(assignment_crosses_boards)
{
    fourfold_position *position = new_position("start");
    fourfold_position_assign(position, new_position("4PC"));
    assert_string_equal(described(position), described(new_position("4PC")));
    fourfold_position_assign(position, position);
    fourfold_position_assign(position, new_position("960:5"));
    assert_string_equal(described(position), described(new_position("960:5")));
}

TEST(a_copied_game_has_the_history_and_shares_nothing)
{
    fourfold_game *game = game_after("start", "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1");
    fourfold_game *copy = NULL;
    assert_int_equal(fourfold_game_copy(game, &copy), FOURFOLD_OK);
    play(game, "undo undo e5");
    play(copy, "claim:Nb8");
    assert_ending(copy, FOURFOLD_THREEFOLD_REPETITION, 0);
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    fourfold_game_free(copy);
}

TEST(a_position_from_a_game_shows_its_ending_until_a_move_is_made)
{
    const fourfold_game *game = game_after("start", "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8");
    fourfold_position *position = new_position("start");
    fourfold_position_assign(position, fourfold_game_position(game));
    assert_int_equal(position_state(position).claimable, FOURFOLD_CLAIM_THREEFOLD);
    fourfold_undo undo;
    fourfold_position_make(position, move_named(position, "Nf3"), &undo);
    assert_int_equal(position_state(position).claimable, 0);
    assert_int_equal(position_state(position).repetitions, 1);
}
