#include "messy.h"

#include <string.h>

TEST(a_record_is_its_bytes_and_knows_where_they_lie)
{
    const char *text = "\n  [Event \"\u00e9\"] 1. e4 *  [Event \"B\"]\r\n1. d4 *\r\n\r\n";
    Reading reading = read_games(text);
    assert_string_equal(reading.games[0].text, "[Event \"\u00e9\"] 1. e4 *");
    assert_string_equal(reading.games[1].text, "[Event \"B\"]\r\n1. d4 *");
    fourfold_place expected[] = {{1, 3, 2, 3}, {2, 25, 2, 24}};
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_memory_equal(&reading.games[i].place, &expected[i], sizeof expected[i]);
    }
}

TEST(a_stream_may_begin_inside_a_file)
{
    fourfold_place start = {.index = 41, .offset = 5000000000, .line = 300, .column = 1};
    Reading reading = read_games_with("1. e4\nKe7 *", (ReadingWay){.start = start});
    assert_memory_equal(&reading.games[0].place, &start, sizeof start);
    assert_place(&reading.games[0].error, 301, 1);
    assert_int_equal(reading.games[0].error.offset, 5000000006);
}

TEST(a_failed_read_gives_the_whole_games_and_rejects_the_cut_one)
{
    for (uint32_t threads = 1; threads <= 2; threads++) {
        Reading reading = read_games_with(PGN_GAME PGN4_GAME PGN_TAGS "\n1. e4 e5",
                                          (ReadingWay){.threads = threads, .read_fails = true});
        assert_int_equal(reading.status, FOURFOLD_READ_FAILED);
        assert_int_equal(reading.count, 3);
        assert_int_equal(reading.games[1].error.code, FOURFOLD_OK);
        assert_error(&reading.games[2].error, FOURFOLD_TRUNCATED, "");
    }
    Reading reading = read_games_with(PGN_GAME, (ReadingWay){.read_fails = true});
    assert_int_equal(reading.status, FOURFOLD_READ_FAILED);
    assert_int_equal(reading.games[0].error.code, FOURFOLD_OK);
}

static ptrdiff_t read_string(void *context, char *into, size_t capacity)
{
    const char **rest = context;
    size_t count = strnlen(*rest, capacity);
    memcpy(into, *rest, count);
    *rest += count;
    return (ptrdiff_t)count;
}

static void copy_piece(void *context, const char *text, size_t length, fourfold_buffer *output)
{
    (void)context;
    fourfold_buffer_append(output, text, length);
}

static void copy_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    size_t length = 0;
    const char *text = fourfold_record_text(record, &length);
    fourfold_buffer_append(output, "|", 1);
    copy_piece(context, text, length, output);
}

TEST(an_overlong_game_can_be_passed_through_whole)
{
    const char *game = printed("[Event \"E\"] 1. e4 {%s} *", repeated("0123456789 ", 1700000));
    const char *rest = printed("%s\n\n[Event \"F\"] *", game);
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.context = (void *)&rest;
    options.read = read_string;
    options.visit = copy_game;
    options.overflow = copy_piece;
    fourfold_reader *reader = NULL;
    assert_int_equal(fourfold_reader_new(&options, &reader, NULL), FOURFOLD_OK);
    fourfold_buffer all = {0};
    const fourfold_buffer *batch = NULL;
    while (fourfold_reader_next(reader, &batch, NULL) == FOURFOLD_OK && batch) {
        fourfold_buffer_append(&all, batch->data, batch->length);
    }
    assert_int_equal(fourfold_reader_next(reader, &batch, NULL), FOURFOLD_OK);
    assert_null(batch);
    fourfold_reader_free(reader);
    assert_true(strcmp(replaced(take_text(&all), "\n", ""), printed("|%s|[Event \"F\"] *", game)) ==
                0);
}

TEST(a_reader_needs_its_callbacks)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    fourfold_reader *reader = NULL;
    assert_int_equal(fourfold_reader_new(&options, &reader, NULL), FOURFOLD_BAD_ARGUMENT);
    assert_int_equal(fourfold_reader_new(NULL, &reader, NULL), FOURFOLD_BAD_ARGUMENT);
}

TEST(a_separator_comes_only_where_games_would_run_together)
{
    static const char *const games[][2] = {{"", "[Event \"a\"]\n\n"},
                                           {"", "[Event \"b\"]\n\n{postponed}\n\n"},
                                           {"", ""},
                                           {"1.\n\n", "[Site \"c\"]\n\n"},
                                           {"1.\n\n", "[Round \"1\"]\n\n1. e4 *\n\n"},
                                           {"", "[White \"d\"]\n\n"}};
    fourfold_buffer memory = {0};
    for (size_t i = 0; i < COUNT(games); i++) {
        assert_string_equal(fourfold_separator(&memory, games[i][1], strlen(games[i][1])),
                            games[i][0]);
    }
    fourfold_buffer_free(&memory);
}

TEST(the_last_certain_start_is_found)
{
    const char *text = "e5 *\n\n" PGN_GAME "\n" PGN4_GAME;
    assert_int_equal(fourfold_find_game_start(text, strlen(text)),
                     strlen(text) - strlen(PGN4_GAME));
    assert_int_equal(fourfold_find_game_start(PGN_MOVES, strlen(PGN_MOVES)), strlen(PGN_MOVES));
    assert_int_equal(fourfold_find_game_start("", 0), 0);
}

TEST(a_start_found_in_any_window_is_one_that_the_reader_finds_too)
{
    Random random = {2};
    const char *file = messy_file(&random, 200);
    Reading reading = read_games(file);
    size_t size = strlen(file);
    int found = 0;
    for (int window = 0; window < 5000; window++) {
        size_t from = random_below(&random, size - 300);
        size_t length = random_below(&random, 300);
        size_t start = fourfold_find_game_start(file + from, length);
        if (start == length) {
            continue;
        }
        size_t game = 0;
        while (game < reading.count && reading.games[game].place.offset != from + start) {
            game++;
        }
        if (game == reading.count) {
            fail_with("no game starts at %zu in:\n%.*s", start, (int)length, file + from);
        }
        found++;
    }
    assert_true(found > 1000);
}
