/* Ranges that are reached by seeking give the same places as reading the whole file. */
#include "support.h"

#include <fourfold_archive.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GAME_COUNT = 6000, CUT_COUNT = 40 };

static uint64_t write_games(FILE *file, const char *line_end, Random *random)
{
    static const char *const games[] = {
        "[Event \"a\"]\n[White \"b\"]\n\n1. e4 e5 *\n\n",
        "[Event \"a\"]\n\n[Variant \"Standard\"]\n\n1. d4 *\n\n",
        "[Event \"a\"]\n1. e4 { a blank line\n\n[Site \"in a comment\"]\n1. d4 * } e5 *\n",
        "\xEF\xBB\xBF[Event \"after a mark\"]\n\n1. e4 *\n\n",
        "[GameNr \"1\"]\n[Variant \"FFA\"]\n\n1. h2-h3 .. b7-c7\n\n",
        "[Event \"never closed\"]\n\n1. e4 { e5\n\n[Event \"next\"]\n\n1. c4 *\n\n",
        "[White \"no event\"] 1. e4 * [White \"same line\"] 1. d4 *\n\n",
        "[Event \"tags only\"]\n\n",
    };
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const char *at = games[random_below(random, sizeof games / sizeof *games)]; *at;
             at++) {
            fputs(*at == '\n' ? line_end : (char[]){*at, 0}, file);
        }
    }
    return (uint64_t)ftell(file);
}

static void note_place(void *context, const fourfold_entry *entry, fourfold_buffer *output)
{
    const bool *offsets_only = context;
    fourfold_place place = fourfold_record_place(entry->record);
    if (*offsets_only || !entry->numbered) {
        place.index = place.line = 0;
    }
    fourfold_buffer_append(output, &place, sizeof place);
}

static void collect_places(const fourfold_paths *paths, const fourfold_range *range,
                           bool offsets_only, fourfold_buffer *places)
{
    fourfold_scan_options options = {
        .paths = paths, .range = range, .context = &offsets_only, .visit = note_place};
    fourfold_scan *scan = NULL;
    assert_int_equal(fourfold_scan_new(&options, &scan), FOURFOLD_OK);
    fourfold_scan_item item;
    for (fourfold_scan_event event;
         (event = fourfold_scan_next(scan, &item)) != FOURFOLD_SCAN_END;) {
        assert_int_not_equal(event, FOURFOLD_SCAN_PROBLEM);
        fourfold_buffer_append(places, item.data, event == FOURFOLD_SCAN_GAME ? item.length : 0);
    }
    fourfold_scan_free(scan);
}

static void compare_with_whole(const char *line_end, fourfold_numbering numbering)
{
    char path[] = "ranges-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    Random random = {7};
    uint64_t size = write_games(file, line_end, &random);
    assert_int_equal(fclose(file), 0);
    fourfold_paths paths = {0};
    assert_int_equal(fourfold_paths_add(&paths, path), FOURFOLD_OK);
    assert_true(fourfold_range_possible(path, NULL));

    bool offsets_only = numbering == FOURFOLD_NUMBER_NOTHING;
    fourfold_buffer whole = {0};
    fourfold_buffer pieces = {0};
    collect_places(&paths, NULL, offsets_only, &whole);
    for (fourfold_range range = {.numbering = numbering}; range.start < size;
         range.start = range.end) {
        range.end = range.start + random_below(&random, 2 * size / CUT_COUNT);
        collect_places(&paths, &range, offsets_only, &pieces);
        fourfold_extent extent;
        assert_int_equal(fourfold_range_measure(path, NULL, &range, &extent, NULL), FOURFOLD_OK);
        range.before.games += extent.games;
        range.before.lines += extent.lines;
        assert_int_equal(range.before.games, pieces.length / sizeof(fourfold_place));
    }
    unlink(path);
    assert_true(whole.length > GAME_COUNT / 2 * sizeof(fourfold_place));
    assert_int_equal(pieces.length, whole.length);
    assert_memory_equal(pieces.data, whole.data, whole.length);
    fourfold_buffer_free(&whole);
    fourfold_buffer_free(&pieces);
    fourfold_paths_free(&paths);
}

TEST(measured_ranges_have_the_indexes_and_lines_of_the_whole_file)
{
    compare_with_whole("\n", FOURFOLD_NUMBER_AS_GIVEN);
    compare_with_whole("\r\n", FOURFOLD_NUMBER_AS_GIVEN);
    compare_with_whole("\r", FOURFOLD_NUMBER_AS_GIVEN);
}

TEST(unnumbered_ranges_give_each_game_once)
{
    compare_with_whole("\n", FOURFOLD_NUMBER_NOTHING);
    compare_with_whole(" ", FOURFOLD_NUMBER_NOTHING);
}
