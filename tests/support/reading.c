#include "reading.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *rest;
    size_t left;
    ReadingWay way;
} Source;

static ptrdiff_t read_some(void *context, char *into, size_t capacity)
{
    Source *source = context;
    if (source->left == 0) {
        return source->way.read_fails ? -1 : 0;
    }
    size_t count = source->left < capacity ? source->left : capacity;
    if (source->way.read_bytes && count > source->way.read_bytes) {
        count = source->way.read_bytes;
    }
    memcpy(into, source->rest, count);
    source->rest += count;
    source->left -= count;
    return (ptrdiff_t)count;
}

static void append(fourfold_buffer *buffer, const char *text)
{
    fourfold_buffer_append(buffer, text, strlen(text));
}

/* Visitors run on any thread, so they may neither keep memory nor fail a test. */
static char *closed_copy(fourfold_buffer *buffer)
{
    char *text = calloc(buffer->length + 1, 1);
    if (!text || buffer->failed) {
        abort();
    }
    if (buffer->length) {
        memcpy(text, buffer->data, buffer->length);
    }
    fourfold_buffer_free(buffer);
    return text;
}

static char *tag_lines(fourfold_record *record)
{
    fourfold_buffer lines = {0};
    for (size_t i = 0; i < fourfold_record_tag_count(record); i++) {
        fourfold_tag tag = fourfold_record_tag_at(record, i);
        append(&lines, tag.name);
        append(&lines, "=");
        append(&lines, tag.value);
        append(&lines, "\n");
    }
    return closed_copy(&lines);
}

static void note_verdict(Judged *game, const fourfold_verdict *verdict)
{
    if (verdict->error) {
        game->error = *verdict->error;
    }
    game->warning_count = verdict->warning_count;
    for (size_t i = 0; i < verdict->warning_count && i < MAX_KEPT_WARNINGS; i++) {
        game->warnings[i] = verdict->warnings[i];
    }
    game->plies = verdict->plies;
    size_t size =
        1 + (verdict->position ? fourfold_position_fen(verdict->position, 0, NULL, 0) : 0);
    game->fen = calloc(size, 1);
    if (verdict->position) {
        game->state.size = sizeof game->state;
        fourfold_position_state(verdict->position, &game->state);
        fourfold_position_fen(verdict->position, 0, game->fen, size);
    }
}

static void note_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    const Source *source = context;
    Judged game = {.place = fourfold_record_place(record),
                   .board = fourfold_record_board(record),
                   .variant = fourfold_record_variant(record),
                   .tags = tag_lines(record)};
    fourfold_buffer text = {0};
    const fourfold_tree *tree = source->way.no_trees ? NULL : fourfold_record_tree(record);
    if (tree) {
        fourfold_tree_write(tree, 0, &text);
    }
    game.written = closed_copy(&text);
    size_t length = 0;
    const char *bytes = fourfold_record_text(record, &length);
    fourfold_buffer_append(&text, bytes, length);
    game.text = closed_copy(&text);
    note_verdict(&game, fourfold_record_judge(record));
    fourfold_buffer_append(output, &game, sizeof game);
}

static Reading keep_games(fourfold_buffer *notes, fourfold_status status)
{
    size_t count = notes->length / sizeof(Judged);
    Reading reading = {(void *)take_text(notes), count, status};
    for (Judged *game = reading.games; game < reading.games + count; game++) {
        keep(game->fen, free);
        keep(game->text, free);
        keep(game->tags, free);
        keep(game->written, free);
    }
    return reading;
}

static Reading read_once(const char *text, ReadingWay way)
{
    Source source = {text, way.length ? way.length : strlen(text), way};
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = way.threads ? way.threads : 1;
    options.chunk_bytes = way.chunk_bytes;
    options.options = way.options;
    options.start = way.start;
    options.context = &source;
    options.read = read_some;
    options.visit = note_game;
    fourfold_reader *reader = NULL;
    fourfold_error error;
    assert_accepted(fourfold_reader_new(&options, &reader, &error), &error, "a new reader");

    fourfold_buffer notes = {0};
    const fourfold_buffer *batch = NULL;
    fourfold_status status = fourfold_reader_next(reader, &batch, &error);
    while (status == FOURFOLD_OK && batch) {
        fourfold_buffer_append(&notes, batch->data, batch->length);
        status = fourfold_reader_next(reader, &batch, &error);
    }
    fourfold_reader_free(reader);
    return keep_games(&notes, status);
}

Reading read_games_with(const char *text, ReadingWay way)
{
    Reading reading = read_once(text, way);
    if (!way.no_trees) {
        way.no_trees = true;
        assert_string_equal(reading_summary(read_once(text, way)), reading_summary(reading));
    }
    return reading;
}

Reading read_games(const char *text)
{
    return read_games_with(text, (ReadingWay){0});
}

const Judged *read_game(const char *text)
{
    Reading reading = read_games(text);
    if (reading.count != 1) {
        fail_with("expected one game, got %zu in:\n%s", reading.count, text);
    }
    return reading.games;
}

const Judged *read_clean_game(const char *text)
{
    const Judged *game = read_game(text);
    assert_accepted(game->error.code, &game->error, text);
    assert_accepted(game->warnings[0].code, &game->warnings[0], text);
    return game;
}

static void append_error(fourfold_buffer *summary, const fourfold_error *error)
{
    if (error->code != FOURFOLD_OK) {
        append(summary,
               printed("%" PRIu64 ":%" PRIu64 " @%" PRIu64 " %s [%s]\n", error->line, error->column,
                       error->offset, error->message, fourfold_status_name(error->code)));
    }
}

char *reading_summary(Reading reading)
{
    fourfold_buffer summary = {0};
    for (const Judged *game = reading.games; game < reading.games + reading.count; game++) {
        const fourfold_place *at = &game->place;
        append(&summary,
               printed("#%" PRIu64 " %" PRIu64 ":%" PRIu64 " @%" PRIu64 ", %zu bytes, %zu plies, "
                       "%zu warnings, ending %d, winners %x, repetitions %u of %u\n%s\n%s",
                       at->index, at->line, at->column, at->offset, strlen(game->text), game->plies,
                       game->warning_count, game->state.ending, game->state.winners,
                       game->state.repetitions, game->state.max_repetitions, game->fen,
                       game->tags));
        append_error(&summary, &game->error);
        for (size_t i = 0; i < MAX_KEPT_WARNINGS; i++) {
            append_error(&summary, &game->warnings[i]);
        }
    }
    return take_text(&summary);
}

void assert_warned(const Judged *game, fourfold_status code, const char *part)
{
    assert_accepted(game->error.code, &game->error, game->text);
    if (game->warning_count != 1) {
        fail_with("expected one warning, got %zu in:\n%s", game->warning_count, game->text);
    }
    assert_error(&game->warnings[0], code, part);
}

void assert_place(const fourfold_error *error, uint64_t line, uint64_t column)
{
    if (error->line != line || error->column != column) {
        fail_with("expected %" PRIu64 ":%" PRIu64 ", got %" PRIu64 ":%" PRIu64 ": %s", line, column,
                  error->line, error->column, error->message);
    }
}

static void release_tree(void *tree)
{
    fourfold_tree_free(tree);
}

fourfold_tree *keep_tree(fourfold_tree *tree)
{
    return keep(tree, release_tree);
}

fourfold_tree *new_tree(const char *text)
{
    fourfold_tree *tree = NULL;
    fourfold_error error;
    assert_accepted(fourfold_tree_parse(text, strlen(text), NULL, &tree, &error), &error, text);
    return keep_tree(tree);
}

char *written(const fourfold_tree *tree, uint32_t flags)
{
    fourfold_buffer text = {0};
    assert_int_equal(fourfold_tree_write(tree, flags, &text), FOURFOLD_OK);
    return take_text(&text);
}
