/* A long game drops its oldest positions, and a tree keeps one game for all its nodes. Neither
 * may show. */
#include "support.h"

enum { PLIES = 700 };

static const char *const STARTS[] = {"start", "4PC"};

static void note_count(void *context, const fourfold_position *position, uint32_t count)
{
    uint64_t *sum = context;
    *sum = *sum * 31 + fourfold_position_hash(position) + count;
}

static char *described_game(const fourfold_game *game)
{
    uint64_t history = 0;
    fourfold_game_repetitions(game, note_count, &history);
    return printed("%s %zu %u %llu", described(fourfold_game_position(game)),
                   fourfold_game_plies(game), fourfold_game_claimable_by(game, FOURFOLD_NO_MOVE),
                   (unsigned long long)history);
}

/* Few captures and pawn moves, so that the game lasts. */
static bool is_wanted(Random *random, const fourfold_game *game, fourfold_move move)
{
    const fourfold_position *position = fourfold_game_position(game);
    bool resets = fourfold_position_piece(position, fourfold_move_to(move)).letter ||
                  fourfold_position_piece(position, fourfold_move_from(move)).letter == 'P';
    return !resets || random_below(random, 8) == 0;
}

static void play_on(Random *random, fourfold_game *game)
{
    for (int attempt = 0; attempt < 1000; attempt++) {
        fourfold_move move = random_move(random, fourfold_game_position(game));
        if (is_wanted(random, game, move)) {
            assert_int_equal(fourfold_game_play_move(game, move, NULL), FOURFOLD_OK);
            if (!fourfold_game_is_over(game)) {
                return;
            }
            play(game, "undo");
        }
    }
    fail_with("the game cannot go on");
}

static void free_game(void *game)
{
    fourfold_game_free(game);
}

TEST(a_long_game_and_its_copy_can_be_taken_back_to_the_start)
{
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        Random random = {3};
        fourfold_game *games[2] = {new_game(STARTS[i])};
        const char *before[PLIES];
        for (size_t ply = 0; ply < PLIES; ply++) {
            before[ply] = described_game(games[0]);
            play_on(&random, games[0]);
        }
        assert_int_equal(fourfold_game_copy(games[0], &games[1]), FOURFOLD_OK);
        keep(games[1], free_game);
        for (size_t ply = PLIES; ply-- > 0;) {
            for (size_t which = 0; which < COUNT(games); which++) {
                play(games[which], "undo");
                assert_string_equal(described_game(games[which]), before[ply]);
            }
        }
    }
}

static fourfold_node last_of_line(const fourfold_tree *tree, fourfold_node node)
{
    while (fourfold_tree_next(tree, node)) {
        node = fourfold_tree_next(tree, node);
    }
    return node;
}

static void assert_borrowed_as_replayed(fourfold_tree *tree, fourfold_node node)
{
    fourfold_game *replayed = NULL;
    const fourfold_game *borrowed = NULL;
    fourfold_status status = fourfold_tree_game(tree, node, &replayed, NULL);
    assert_int_equal(fourfold_tree_borrow_game(tree, node, &borrowed, NULL), status);
    if (status == FOURFOLD_OK) {
        assert_string_equal(described_game(borrowed), described_game(replayed));
        assert_string_equal(saved(borrowed), saved(replayed));
    }
    fourfold_game_free(replayed);
}

static void branch(Random *random, fourfold_tree *tree, fourfold_node node, fourfold_node *newest)
{
    const fourfold_position *position = fourfold_tree_position(tree, node);
    fourfold_move move = position ? random_move(random, position) : FOURFOLD_NO_MOVE;
    if (move) {
        assert_int_equal(
            fourfold_tree_add_move(tree, node, notation_of(position, move), newest, NULL),
            FOURFOLD_OK);
    }
}

TEST(a_borrowed_game_is_the_replayed_one_wherever_it_was_before)
{
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        Random random = {5};
        fourfold_game *game = new_game(STARTS[i]);
        for (size_t ply = 0; ply < PLIES; ply++) {
            play_on(&random, game);
        }
        play(game, "agree");
        fourfold_tree *tree = new_tree(saved(game));
        fourfold_node newest = last_of_line(tree, FOURFOLD_ROOT);
        for (int round = 0; round < 100; round++) {
            fourfold_node node = FOURFOLD_ROOT + (fourfold_node)random_below(&random, newest);
            assert_borrowed_as_replayed(tree, node);
            branch(&random, tree, node, &newest);
            assert_borrowed_as_replayed(tree, newest);
            if (round > 80) {
                (round % 2 ? fourfold_tree_promote : fourfold_tree_delete)(tree, newest);
            }
            assert_borrowed_as_replayed(tree, last_of_line(tree, FOURFOLD_ROOT));
        }
    }
}

TEST(repetitions_come_back_from_before_the_history_was_dropped)
{
    const char *shuffles = repeated("Nf3 Nf6 Ng1 Ng8 ", 100);
    fourfold_tree *tree = new_tree(printed("%s e4 e5 *", shuffles));
    fourfold_node last = last_of_line(tree, FOURFOLD_ROOT);
    const fourfold_game *game = NULL;
    assert_int_equal(fourfold_tree_borrow_game(tree, last, &game, NULL), FOURFOLD_OK);
    assert_int_equal(game_state(game).repetitions, 1);
    fourfold_node before = fourfold_tree_parent(tree, fourfold_tree_parent(tree, last));
    assert_int_equal(fourfold_tree_borrow_game(tree, before, &game, NULL), FOURFOLD_OK);
    assert_int_equal(game_state(game).repetitions, 101);
    assert_ending(game, FOURFOLD_FIVEFOLD_REPETITION, 0);
}
