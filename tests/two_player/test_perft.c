#include "support.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static uint64_t perft(const fourfold_position *position, uint32_t depth,
                      const fourfold_perft_options *options)
{
    uint64_t count = 0;
    assert_int_equal(fourfold_position_perft(position, depth, options, &count, NULL), FOURFOLD_OK);
    return count;
}

TEST(the_well_known_counts_hold)
{
    assert_int_equal(perft(new_position("start"), 0, NULL), 1);
    assert_int_equal(perft(new_position("start"), 5, NULL), 4865609);
    assert_int_equal(perft(new_position(KIWIPETE), 4, NULL), 4085603);
}

TEST(no_option_changes_the_count)
{
    for (uint32_t choice = 0; choice < 8; choice++) {
        fourfold_perft_options options = FOURFOLD_INIT(fourfold_perft_options);
        options.no_bulk = choice & 1;
        options.hash_mib = choice & 2;
        options.threads = choice & 4;
        assert_int_equal(perft(new_position("start"), 4, &options), 197281);
        assert_int_equal(perft(new_position(KIWIPETE), 3, &options), 97862);
    }
}

static void add_count(void *context, fourfold_move move, uint64_t count)
{
    fourfold_position *position = new_position(KIWIPETE);
    fourfold_position_make(position, move, NULL);
    assert_int_equal(count, perft(position, 2, NULL));
    *(uint64_t *)context += count;
}

TEST(divide_gives_each_first_move_its_share)
{
    uint64_t sum = 0;
    fourfold_perft_options options = FOURFOLD_INIT(fourfold_perft_options);
    options.threads = 2;
    options.divide = add_count;
    options.context = &sum;
    assert_int_equal(perft(new_position(KIWIPETE), 3, &options), 97862);
    assert_int_equal(sum, 97862);
}

TEST(draws_are_ignored)
{
    assert_int_equal(perft(new_position("7k/8/8/8/8/8/8/K7 w - - 149 99"), 2, NULL), 9);
}

TEST(the_depth_has_a_limit)
{
    uint64_t count = 0;
    const fourfold_position *stalemate = new_position("k7/8/1Q6/8/8/8/8/7K b - - 0 1");
    assert_int_equal(perft(stalemate, FOURFOLD_MAX_PERFT_DEPTH, NULL), 0);
    assert_int_equal(
        fourfold_position_perft(stalemate, FOURFOLD_MAX_PERFT_DEPTH + 1, NULL, &count, NULL),
        FOURFOLD_LIMIT);
}

static void refuse_share(void *context, fourfold_move move, uint64_t count)
{
    (void)context;
    fail_with("move %x got the share %llu", move, (unsigned long long)count);
}

TEST(a_count_that_does_not_fit_is_refused)
{
    const char *boxed_in[] = {
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1",
        "R-0,1,0,1-0,0,0,0-0,0,0,0-0,0,0,0-0-{'dim':'8x8'}-14/14/14/3,yK,10/14/14/14/"
        "3,X,X,X,X,X,X,X,X,3/14/14/3,rK,10/14/14/14"};
    for (uint32_t choice = 0; choice < 4; choice++) {
        const fourfold_position *position = new_position(boxed_in[choice % 2]);
        fourfold_perft_options options = FOURFOLD_INIT(fourfold_perft_options);
        options.hash_mib = 16;
        options.threads = choice & 2;
        assert_true(perft(position, 20, &options) > UINT32_MAX);
        options.divide = refuse_share;
        for (uint32_t depth = 28; depth <= FOURFOLD_MAX_PERFT_DEPTH; depth++) {
            uint64_t count = 0;
            fourfold_error error;
            fourfold_position_perft(position, depth, &options, &count, &error);
            assert_error(&error, FOURFOLD_LIMIT, "64 bits");
        }
    }
}
