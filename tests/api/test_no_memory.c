/* Fails each allocation of each call in turn. The linker routes allocations through here. */
#include "support.h"

#include <stdatomic.h>
#include <string.h>

#define ANNOTATED PGN_TAGS "[Actions \"agree\"]\n\n{a} 1. e4! {b} (1. d4 d5 (1... --)) e5 *"

/* The allocation that takes this from 1 to 0 fails. */
static atomic_long countdown;
static bool has_failed;

static void fail_allocation(long nth)
{
    countdown = nth;
}

static bool may_allocate(void)
{
    return atomic_fetch_sub(&countdown, 1) != 1;
}

#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return may_allocate() ? __real_##name arguments : NULL;                                    \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))

static bool is_refused(fourfold_status status)
{
    has_failed = atomic_exchange(&countdown, 0) <= 0;
    assert_true(status == FOURFOLD_OK || (has_failed && status == FOURFOLD_NO_MEMORY));
    return status != FOURFOLD_OK;
}

/* Repeats the call until it succeeds, failing one allocation later each time, and runs the
 * statement that follows after each refusal. */
#define AFTER_EACH_REFUSAL_OF(call)                                                                \
    for (long nth = 1; fail_allocation(nth), is_refused(call); nth++)

TEST(setups_and_positions_are_made_whole_or_not_at_all)
{
    static const char *const starts[] = {"start", "2PC"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        fourfold_setup *setups[4] = {0};
        fourfold_position *positions[2] = {0};
        AFTER_EACH_REFUSAL_OF(fourfold_setup_parse(starts[i], strlen(starts[i]), &setups[0], NULL))
        assert_null(setups[0]);
        AFTER_EACH_REFUSAL_OF(fourfold_setup_copy(setups[0], &setups[1]))
        assert_null(setups[1]);
        AFTER_EACH_REFUSAL_OF(
            fourfold_setup_convert(setups[1], FOURFOLD_BOARD_14, &setups[2], NULL))
        assert_null(setups[2]);
        AFTER_EACH_REFUSAL_OF(fourfold_position_from_setup(setups[1], NULL, &positions[0], NULL))
        assert_null(positions[0]);
        AFTER_EACH_REFUSAL_OF(fourfold_position_copy(positions[0], &positions[1]))
        assert_null(positions[1]);
        AFTER_EACH_REFUSAL_OF(fourfold_position_setup(positions[1], &setups[3]))
        assert_null(setups[3]);
        assert_string_equal(setup_fen(setups[3]), setup_fen(new_setup(starts[i])));
        for (size_t made = 0; made < COUNT(setups); made++) {
            fourfold_setup_free(setups[made]);
        }
        fourfold_position_free(positions[0]);
        fourfold_position_free(positions[1]);
    }
}

TEST(extras_are_replaced_whole_or_not_at_all)
{
    fourfold_setup *setup = new_setup("2PC");
    const char *before = setup_fen(setup);
    AFTER_EACH_REFUSAL_OF(fourfold_setup_set_extras_text(setup, "{'gameOver':'a','b':(1,2)}", NULL))
    assert_string_equal(setup_fen(setup), before);
    assert_contains(setup_fen(setup), "{'gameOver':'a','b':(1,2)}");
}

TEST(a_game_is_unchanged_by_a_move_that_it_cannot_store)
{
    static const char *const starts[] = {"start", "4PC"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        Random random = {1};
        fourfold_game *game = NULL;
        AFTER_EACH_REFUSAL_OF(fourfold_game_new(starts[i], NULL, &game, NULL))
        assert_null(game);
        for (size_t ply = 0; ply < 150 && !fourfold_game_is_over(game); ply++) {
            const char *before = described(fourfold_game_position(game));
            fourfold_move move = random_move(&random, fourfold_game_position(game));
            AFTER_EACH_REFUSAL_OF(fourfold_game_play_move(game, move, NULL))
            assert_string_equal(described(fourfold_game_position(game)), before);
        }
        fourfold_game *copy = NULL;
        AFTER_EACH_REFUSAL_OF(fourfold_game_copy(game, &copy))
        assert_null(copy);
        fourfold_buffer text = {0};
        AFTER_EACH_REFUSAL_OF(fourfold_game_save(copy, &text))
        fourfold_buffer_free(&text);
        fourfold_game_free(copy);
        copy = NULL;
        AFTER_EACH_REFUSAL_OF(fourfold_game_load(text.data, text.length, NULL, &copy, NULL))
        assert_null(copy);
        assert_string_equal(take_text(&text), saved(game));
        assert_string_equal(saved(copy), saved(game));
        fourfold_game_free(copy);
        fourfold_game_free(game);
    }
}

TEST(clocks_and_tags_are_kept_whole_or_not_at_all)
{
    Random random = {1};
    fourfold_game *game = new_game("4PC");
    const char *before = saved(game);
    AFTER_EACH_REFUSAL_OF(fourfold_game_set_tag(game, "TimeControl", "1+1", NULL))
    assert_string_equal(saved(game), before);
    for (size_t ply = 0; ply < 40; ply++) {
        const fourfold_position *position = fourfold_game_position(game);
        const char *move = notation_of(position, random_move(&random, position));
        before = saved(game);
        AFTER_EACH_REFUSAL_OF(fourfold_game_play_timed(game, move, 700, NULL, NULL))
        assert_string_equal(saved(game), before);
    }
    play(game, "agree");
    assert_int_equal(fourfold_game_set_tag(game, "Red", "bot-1", NULL), FOURFOLD_OK);
    fourfold_game *copy = NULL;
    AFTER_EACH_REFUSAL_OF(fourfold_game_copy(game, &copy))
    assert_null(copy);
    fourfold_buffer text = {0};
    AFTER_EACH_REFUSAL_OF(fourfold_game_save(copy, &text))
    fourfold_buffer_free(&text);
    fourfold_game_free(copy);
    copy = NULL;
    AFTER_EACH_REFUSAL_OF(fourfold_game_load(text.data, text.length, NULL, &copy, NULL))
    assert_null(copy);
    assert_string_equal(take_text(&text), saved(game));
    assert_string_equal(saved(copy), saved(game));
    fourfold_game_free(copy);
}

TEST(a_tree_is_unchanged_by_an_edit_that_it_cannot_store)
{
    fourfold_tree *tree = NULL;
    AFTER_EACH_REFUSAL_OF(fourfold_tree_parse(ANNOTATED, strlen(ANNOTATED), NULL, &tree, NULL))
    assert_null(tree);
    assert_string_equal(written(keep_tree(tree), 0), written(new_tree(ANNOTATED), 0));
    static const char *const shuffle[] = {"Ng8", "Nf3", "Nf6", "Ng1"};
    fourfold_node node = FOURFOLD_ROOT;
    for (size_t size = 1; size < 200; size++) {
        const char *text = repeated("words", size);
        const char *before = written(tree, 0);
        AFTER_EACH_REFUSAL_OF(fourfold_tree_add_move(tree, node, shuffle[size % 4], &node, NULL))
        assert_string_equal(written(tree, 0), before);
        before = written(tree, 0);
        AFTER_EACH_REFUSAL_OF(fourfold_tree_set_comment(tree, node, text))
        assert_string_equal(written(tree, 0), before);
        before = written(tree, 0);
        AFTER_EACH_REFUSAL_OF(fourfold_tree_set_nags(tree, node, (const uint8_t *)text, 3))
        assert_string_equal(written(tree, 0), before);
        before = written(tree, 0);
        fourfold_annotation timed = {.size = sizeof timed, .has_clock = true, .clock = 5};
        AFTER_EACH_REFUSAL_OF(fourfold_tree_set_annotation(tree, node, &timed))
        assert_string_equal(written(tree, 0), before);
        before = written(tree, 0);
        AFTER_EACH_REFUSAL_OF(fourfold_tree_set_arrows(tree, node, &(fourfold_arrow){0, 1, 'G'}, 1))
        assert_string_equal(written(tree, 0), before);
        before = written(tree, 0);
        const char *name = printed("T%zu", size / 2);
        AFTER_EACH_REFUSAL_OF(fourfold_tree_set_tag(tree, name, text, NULL))
        assert_string_equal(written(tree, 0), before);
    }
}

TEST(a_tree_lends_the_right_game_or_none)
{
    fourfold_tree *tree = new_tree(printed("%s e4 *", repeated("Nf3 Nf6 Ng1 Ng8 ", 100)));
    fourfold_node last = FOURFOLD_ROOT;
    while (fourfold_tree_next(tree, last)) {
        last = fourfold_tree_next(tree, last);
    }
    const fourfold_game *game = NULL;
    AFTER_EACH_REFUSAL_OF(fourfold_tree_borrow_game(tree, last, &game, NULL))
    assert_null(game);
    assert_string_equal(saved(game), saved(loaded(written(tree, 0))));

    fourfold_game *copy = NULL;
    assert_int_equal(fourfold_game_copy(game, &copy), FOURFOLD_OK);
    fail_allocation(1);
    assert_int_equal(fourfold_game_undo(copy, NULL), FOURFOLD_OK);
    assert_int_equal(atomic_exchange(&countdown, 0), 1);
    assert_int_equal(game_state(copy).repetitions, 101);
    fourfold_game_free(copy);
}

TEST(a_loaded_game_is_saved_whole_or_not_at_all)
{
    fourfold_game *game = loaded(replaced(ANNOTATED, "[Result \"*\"]", "[Result \"Draw\"]"));
    for (int undone = 0; undone < 3; undone++) {
        play(game, "undo");
        fourfold_game *copy = NULL;
        AFTER_EACH_REFUSAL_OF(fourfold_game_copy(game, &copy))
        assert_null(copy);
        fourfold_buffer text = {0};
        AFTER_EACH_REFUSAL_OF(fourfold_game_save(copy, &text))
        {
            assert_int_equal(text.length, 0);
            fourfold_buffer_free(&text);
        }
        assert_string_equal(take_text(&text), saved(game));
        fourfold_game_free(copy);
    }
}

TEST(a_tree_is_converted_whole_or_not_at_all)
{
    const fourfold_tree *tree = new_tree("{a} 1. e4! {b} (1. d4 d5) e5 *");
    fourfold_tree *large = NULL;
    AFTER_EACH_REFUSAL_OF(fourfold_tree_convert(tree, FOURFOLD_BOARD_14, &large, NULL))
    assert_null(large);
    fourfold_tree *expected = NULL;
    assert_int_equal(fourfold_tree_convert(tree, FOURFOLD_BOARD_14, &expected, NULL), FOURFOLD_OK);
    assert_string_equal(written(keep_tree(large), 0), written(keep_tree(expected), 0));
}

TEST(perft_counts_right_or_not_at_all)
{
    const fourfold_position *position = new_position("start");
    fourfold_perft_options options = FOURFOLD_INIT(fourfold_perft_options);
    options.threads = 2;
    options.hash_mib = 1;
    uint64_t count = 0;
    AFTER_EACH_REFUSAL_OF(fourfold_position_perft(position, 3, &options, &count, NULL))
    assert_int_equal(count, 0);
    assert_int_equal(count, 8902);
}

TEST(an_engine_allocates_nothing)
{
    static const char *const starts[] = {"start", "4PC"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        fourfold_position *position = new_position(starts[i]);
        fourfold_position *copy = new_position("start");
        fourfold_move move = FOURFOLD_NO_MOVE;
        fourfold_undo undo;
        fail_allocation(1);
        for (int ply = 0; ply < 100 && fourfold_position_legal_moves(position, &move, 1); ply++) {
            fourfold_position_assign(copy, position);
            fourfold_position_make(copy, move, &undo);
            fourfold_position_undo(copy, &undo);
            fourfold_position_make(position, move, NULL);
        }
        assert_int_equal(atomic_exchange(&countdown, 0), 1);
    }
}

static ptrdiff_t read_byte(void *context, char *into, size_t capacity)
{
    (void)capacity;
    const char **rest = context;
    *into = **rest;
    *rest += *into != 0;
    return *into != 0;
}

static void write_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)context;
    const fourfold_tree *tree = fourfold_record_tree(record);
    const fourfold_error *error = fourfold_record_judge(record)->error;
    if (error) {
        output->failed = error->code == FOURFOLD_NO_MEMORY;
    } else if (fourfold_tree_write(tree, 0, output) != FOURFOLD_OK) {
        output->failed = true;
    }
}

static fourfold_status rewrite(const char *text, uint32_t threads, fourfold_buffer *all)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = threads;
    options.chunk_bytes = 64;
    options.context = (void *)&text;
    options.read = read_byte;
    options.visit = write_game;
    fourfold_reader *reader = NULL;
    const fourfold_buffer *batch = NULL;
    fourfold_status status = fourfold_reader_new(&options, &reader, NULL);
    while (!status && !(status = fourfold_reader_next(reader, &batch, NULL)) && batch) {
        fourfold_buffer_append(all, batch->data, batch->length);
    }
    fourfold_reader_free(reader);
    return all->failed ? FOURFOLD_NO_MEMORY : status;
}

TEST(a_reader_never_loses_a_game_in_silence)
{
    const char *text = ANNOTATED "\n" PGN4_GAME "\n" PGN_GAME;
    fourfold_buffer all = {0};
    assert_int_equal(rewrite(text, 1, &all), FOURFOLD_OK);
    const char *expected = take_text(&all);
    for (uint32_t threads = 1; threads <= 2; threads++) {
        long refusals = 0;
        has_failed = true;
        for (long nth = 1; has_failed; nth++) {
            fail_allocation(nth);
            if (is_refused(rewrite(text, threads, &all))) {
                refusals++;
            } else {
                assert_string_equal(take_text(&all), expected);
            }
            fourfold_buffer_free(&all);
        }
        assert_true(refusals > 5);
    }
}

TEST(a_proof_without_memory_ends_no_game)
{
    fourfold_game *game = new_game("start");
    AFTER_EACH_REFUSAL_OF(fourfold_game_flag(game, FOURFOLD_WHITE, NULL))
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(game, FOURFOLD_TIMEOUT, ONLY(FOURFOLD_BLACK));
}
