#include "support.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static uint64_t perft(const fourfold_position *position, uint32_t depth,
                      const fourfold_perft_options *options)
{
    uint64_t count = 0;
    assert_int_equal(fourfold_position_perft(position, depth, options, &count, NULL), FOURFOLD_OK);
    return count;
}

typedef struct {
    const char *fen;
    uint64_t counts[6]; /* from depth 1, as far as is quick */
} Known;

static void assert_counts(const Known *known)
{
    const fourfold_position *position = new_position(known->fen);
    assert_int_equal(perft(position, 0, NULL), 1);
    for (uint32_t i = 0; i < COUNT(known->counts) && known->counts[i]; i++) {
        assert_int_equal(perft(position, i + 1, NULL), known->counts[i]);
    }
}

TEST(the_six_usual_positions_have_their_counts)
{
    const Known usual[] = {
        {"start", {20, 400, 8902, 197281, 4865609}},
        {KIWIPETE, {48, 2039, 97862, 4085603}},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", {14, 191, 2812, 43238, 674624, 11030083}},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
         {6, 264, 9467, 422333, 15833292}},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379, 2103487}},
        {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
         {46, 2079, 89890, 3894594}},
    };
    for (size_t i = 0; i < COUNT(usual); i++) {
        assert_counts(&usual[i]);
    }
}

TEST(chess960_positions_have_their_counts)
{
    const Known shuffled[] = {
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
         {21, 528, 12189, 326672, 8146062}},
        {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9",
         {21, 807, 18002, 667366, 16253601}},
        {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9",
         {20, 479, 10471, 273318, 6417013}},
        {"qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9",
         {22, 593, 13440, 382958, 9183776}},
    };
    for (size_t i = 0; i < COUNT(shuffled); i++) {
        assert_counts(&shuffled[i]);
    }
}

/* Counting the last two plies in bulk has short cuts that making every move has not. */
TEST(counting_in_bulk_agrees_with_making_every_move)
{
    const char *starts[] = {
        "start",
        KIWIPETE,
        "r3k2r/pppq1ppp/2n2n2/8/8/2N2N2/PPPQ1PPP/R3K2R w KQkq - 0 1",
        "1rk1r2q/pp3ppp/2n5/8/8/5N2/PP3PPP/1RK1R2Q w EBeb - 0 1",
        "rk4rn/p1b3pp/8/8/8/8/P1B3PP/RK4RN w GAga - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    };
    fourfold_perft_options every = FOURFOLD_INIT(fourfold_perft_options);
    every.no_bulk = true;
    Random random = {1};
    for (size_t game = 0; game < 4 * COUNT(starts); game++) {
        fourfold_position *position = new_position(starts[game % COUNT(starts)]);
        fourfold_move move;
        for (int ply = 0; ply < 30 && (move = random_move(&random, position)); ply++) {
            assert_int_equal(perft(position, 3, NULL), perft(position, 3, &every));
            fourfold_position_make(position, move, NULL);
        }
    }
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
