#include "same.h"

#include <string.h>

static Reading read_before_a_good_game(const char *text, uint32_t threads)
{
    Reading reading = read_games_with(printed("%s\n\n%s", text, PGN_GAME),
                                      (ReadingWay){.threads = threads, .no_trees = true});
    assert_int_equal(reading.count, 2);
    assert_string_equal(reading.games[1].fen, read_game(PGN_GAME)->fen);
    assert_int_equal(reading.games[1].place.offset, strlen(text) + 2);
    return reading;
}

static fourfold_status status_of(const char *text)
{
    return read_before_a_good_game(text, 1).games[0].error.code;
}

/* Replaces the `_` of the pattern with as many spaces as make up the length. */
static char *padded(const char *pattern, size_t length)
{
    char *text = memset(kept_bytes(length + 1), ' ', length);
    size_t head = strcspn(pattern, "_");
    size_t tail = strlen(pattern + head + 1);
    memcpy(text, pattern, head);
    memcpy(text + length - tail, pattern + head + 1, tail);
    return text;
}

TEST(a_game_may_fill_16_mib)
{
    const char *pattern = PGN_TAGS "\n1. e4 {_} *";
    assert_int_equal(status_of(padded(pattern, FOURFOLD_MAX_GAME_BYTES)), FOURFOLD_OK);
    assert_int_equal(status_of(padded(pattern, FOURFOLD_MAX_GAME_BYTES + 1)), FOURFOLD_LIMIT);
}

TEST(a_longer_game_is_refused_alone_wherever_its_bulk_lies)
{
    static const char *const patterns[] = {"[Event \"_\"]\n\n1. e4 *", PGN_TAGS "\n1. e4 {_.",
                                           PGN4_TAGS "\n1. h2-h3 _ .. b7-c7"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        const char *text = padded(patterns[i], FOURFOLD_MAX_GAME_BYTES + (2 << 20));
        assert_error(&read_before_a_good_game(text, 2).games[0].error, FOURFOLD_LIMIT, "16 MiB");
        fourfold_tree *tree = NULL;
        assert_int_equal(fourfold_tree_parse(text, strlen(text), NULL, &tree, NULL),
                         FOURFOLD_LIMIT);
        release_kept();
    }
}

static const char *nested(const char *tags, const char *move, size_t depth)
{
    return printed("%s\n1. %s %s%s", tags, move, repeated(printed("(1. %s ", move), depth),
                   repeated(")", depth));
}

TEST(variations_may_nest_10000_deep)
{
    static const char *const kinds[][2] = {{PGN_TAGS, "e4"}, {PGN4_TAGS, "h2-h3"}};
    for (size_t i = 0; i < COUNT(kinds); i++) {
        const char *deepest = nested(kinds[i][0], kinds[i][1], FOURFOLD_MAX_VARIATION_DEPTH);
        assert_int_equal(read_clean_game(read_clean_game(deepest)->written)->plies, 1);
        assert_int_equal(
            status_of(nested(kinds[i][0], kinds[i][1], FOURFOLD_MAX_VARIATION_DEPTH + 1)),
            FOURFOLD_LIMIT);
    }
}

TEST(a_position_may_fill_64_kib)
{
    const char *pattern = "7k/8/8/8/8/8/8/KR6 w - -_0 1";
    new_game(padded(pattern, FOURFOLD_MAX_POSITION_BYTES));
    const char *too_long = padded(pattern, FOURFOLD_MAX_POSITION_BYTES + 1);
    fourfold_game *game = NULL;
    assert_int_equal(fourfold_game_new(too_long, NULL, &game, NULL), FOURFOLD_LIMIT);
    assert_int_equal(status_of(printed("[FEN \"%s\"] *", too_long)), FOURFOLD_LIMIT);
}

static const char *with_extras(size_t depth)
{
    const char *extras =
        printed("-{'a':%s1%s}-x", repeated("(", depth - 1), repeated(")", depth - 1));
    return printed("[StartFen4 \"%s\"]\n" PGN4_GAME,
                   replaced(game_fen(new_game("4PC")), "-x", extras));
}

TEST(extras_may_nest_32_deep)
{
    assert_int_equal(status_of(with_extras(FOURFOLD_MAX_EXTRAS_DEPTH)), FOURFOLD_OK);
    assert_int_equal(status_of(with_extras(FOURFOLD_MAX_EXTRAS_DEPTH + 2)), FOURFOLD_LIMIT);
}

/* Were any of these quadratic, the test would run into its time limit. */
TEST(long_runs_of_one_thing_are_read_whole)
{
    enum { TIMES = 100000 };
    static const char *const runs[] = {"{a}", "$1 ", "(1. d4)", ";a\n", "\n"};
    for (size_t i = 0; i < COUNT(runs); i++) {
        assert_int_equal(read_clean_game(printed("1. e4 %s e5", repeated(runs[i], TIMES)))->plies,
                         2);
        release_kept();
    }
    assert_int_equal(read_game(repeated("Nc3 Nc6 Nb1 Nb8 ", TIMES / 4))->plies, TIMES);
}

TEST(a_game_may_have_very_many_tags)
{
    fourfold_buffer text = {0};
    for (int i = 0; i < 50000; i++) {
        const char *tag = printed("[T%d \"\"]\n", i);
        fourfold_buffer_append(&text, tag, strlen(tag));
    }
    assert_contains(read_clean_game(take_text(&text))->written, "[T49999 \"\"]");
}
