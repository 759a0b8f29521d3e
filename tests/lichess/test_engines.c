/* What an engine sees of the variants: keys and exchanges. */
#include "variant.h"

static const fourfold_position *at(fourfold_variant variant, const char *fen)
{
    return fourfold_game_position(variant_game(variant, fen, ""));
}

static void assert_same(const fourfold_position *a, const fourfold_position *b, bool same)
{
    assert_int_equal(fourfold_position_equal(a, b), same);
    assert_int_equal(fourfold_position_hash(a) == fourfold_position_hash(b), same);
    assert_int_equal(fourfold_position_key(a) == fourfold_position_key(b), same);
}

TEST(keys_cover_pockets_promoted_pieces_and_checks)
{
    const fourfold_position *positions[] = {
        at(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/R3K3[] w"),
        at(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/R3K3[N] w"),
        at(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/R3K3[NN] w"),
        at(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/R3K3[n] w"),
        at(FOURFOLD_CRAZYHOUSE, "4k3/8/8/8/8/8/8/R~3K3[] w"),
        at(FOURFOLD_THREE_CHECK, "4k3/8/8/8/8/8/8/R3K3 w - - 2+3"),
        at(FOURFOLD_THREE_CHECK, "4k3/8/8/8/8/8/8/R3K3 w - - 3+2"),
    };
    for (size_t i = 0; i < COUNT(positions); i++) {
        for (size_t j = 0; j < COUNT(positions); j++) {
            assert_same(positions[i], positions[j], i == j);
        }
    }
    assert_same(positions[0], new_position("4k3/8/8/8/8/8/8/R3K3 w"), true);
}

static int32_t exchange(fourfold_variant variant, const char *fen, const char *move)
{
    const fourfold_position *position = at(variant, fen);
    return fourfold_position_exchange_value(position, move_named(position, move));
}

TEST(an_exchange_counts_all_that_a_blast_removes)
{
    /* A queen and a pawn, for a rook and a knight. */
    assert_int_equal(exchange(FOURFOLD_ATOMIC, "7k/8/2q5/3p4/4N3/8/8/3R3K w", "Rxd5"), 2);
}

TEST(a_dropped_piece_may_be_lost)
{
    assert_int_equal(exchange(FOURFOLD_CRAZYHOUSE, "7k/8/2p5/8/8/8/8/7K[N] w", "N@d5"), -3);
    assert_int_equal(exchange(FOURFOLD_CRAZYHOUSE, "7k/8/2p5/8/8/8/8/7K[N] w", "N@e5"), 0);
}
