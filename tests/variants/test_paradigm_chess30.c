/* ParadigmChess30 shuffles the home rows, with dragon bishops. */
#include "scene.h"

static fourfold_game *paradigm(const char *start, int number)
{
    return new_game_with(start, FOURFOLD_FFA, printed("EnPassant ParadigmChess30=%d", number));
}

TEST(the_orders_are_alphabetical_from_the_queenside)
{
    assert_pieces(paradigm("2PC", 121), "rRd4 rΔe4 rΔf4 rNg4 rKh4 rNi4 rQj4 rRk4 yΔe11 yQj11");
    assert_pieces(paradigm("2PC", 137), "rNe4 rΔf4 rQg4 rΔi4 rNj4");
    assert_pieces(paradigm("2PC", 150), "rQe4 rNf4 rNg4 rΔi4 rΔj4");
    assert_pieces(paradigm("4PC", 31), "rQj1 bQa5 yQe14 gQn10 bKa7 bΔa10");
}

TEST(the_first_thirty_find_the_home_rank)
{
    assert_string_equal(game_fen(paradigm("2PC", 5)), game_fen(paradigm("2PC", 125)));
    assert_string_equal(game_fen(paradigm("4PC", 5)), game_fen(paradigm("4PC", 35)));
}

TEST(only_rows_in_the_ordinary_order_are_shuffled)
{
    const char *shuffled = game_fen(paradigm("2PC", 121));
    assert_fen(paradigm(game_fen(paradigm("2PC", 137)), 121), shuffled);
    assert_fen(paradigm(shuffled, 150), shuffled);
    assert_string_equal(
        read_clean_game("[RuleVariants \"ParadigmChess30=121\"]\n[StartFen4 \"2PC\"]\n")->fen,
        shuffled);
    assert_fen(loaded(saved(paradigm("2PC", 121))), shuffled);
}

TEST(pawns_promote_to_a_dragon_bishop_and_no_plain_one)
{
    assert_moves_from(SCENE("rPe7", .rules = "ParadigmChess30=1"), "e7", "e7e8n e7e8q e7e8r e7e8Δ");
}

TEST(move_counts)
{
    assert_int_equal(paths_from(paradigm("2PC", 137), 4), 204459);
}
