/* The counts of move paths in Teams on which independent engines agree. */
#include "support.h"

static void assert_counts(const char *start, const uint64_t counts[5])
{
    const fourfold_position *position =
        fourfold_game_position(new_game_with(start, FOURFOLD_TEAMS, NULL));
    for (uint32_t depth = 1; depth <= 5; depth++) {
        uint64_t count = 0;
        assert_int_equal(fourfold_position_perft(position, depth, NULL, &count, NULL), FOURFOLD_OK);
        assert_int_equal(count, counts[depth - 1]);
    }
}

/* Depth 5 is the first that needs more than one en passant square at a time. */
TEST(from_the_modern_start)
{
    assert_counts("4PC", (const uint64_t[]){20, 395, 7800, 152050, 3452310});
}

TEST(from_the_old_start)
{
    assert_counts("4PCo", (const uint64_t[]){20, 399, 7960, 158402, 3730168});
}
