/* PGN and PGN4: the verdicts do not depend on how the input arrives or on whether a tree is built,
 * and an accepted game is written in a form that is accepted and written the same again. */
#include "checks.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const uint8_t *rest;
    size_t left;
    bool is_thorough; /* reads a few bytes at a time, and builds trees */
} Source;

static ptrdiff_t read_some(void *context, char *into, size_t capacity)
{
    Source *source = context;
    size_t count = source->is_thorough ? 1 + source->left % 7 : capacity;
    count = count < source->left ? count : source->left;
    count = count < capacity ? count : capacity;
    memcpy(into, source->rest, count);
    source->rest += count;
    source->left -= count;
    return (ptrdiff_t)count;
}

static void check_rewriting(const fourfold_tree *tree, const fourfold_verdict *verdict)
{
    fourfold_buffer first = {0};
    REQUIRE(fourfold_tree_write(tree, 0, &first) == FOURFOLD_OK);
    require_plain_text(first.data, first.length, "\n\t");
    fourfold_tree *read = NULL;
    fourfold_game *game = NULL;
    fourfold_error error;
    if (fourfold_tree_parse(first.data, first.length, NULL, &read, &error) ||
        fourfold_game_load(first.data, first.length, NULL, &game, &error)) {
        fprintf(stderr, "%.*s", (int)first.length, first.data);
        give_up(error.message, __FILE__, __LINE__);
    }
    fourfold_buffer second = {0};
    REQUIRE(fourfold_tree_write(read, 0, &second) == FOURFOLD_OK);
    require_same(&first, &second);
    append_fen(&first, verdict->position);
    append_fen(&second, fourfold_game_position(game));
    require_same(&first, &second);
    fourfold_game_free(game);
    fourfold_tree_free(read);
}

static void note_error(fourfold_buffer *output, const fourfold_error *error)
{
    require_clear_error(error);
    REQUIRE(error->line > 0 && error->column > 0);
    char text[400];
    append_text(output, text,
                (size_t)snprintf(text, sizeof text, "%zu:%zu %s\n", (size_t)error->line,
                                 (size_t)error->column, error->message));
}

static void note_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    const Source *source = context;
    bool wants_tree = source->is_thorough && fourfold_record_board(record) == FUZZ_BOARD;
    const fourfold_tree *tree = wants_tree ? fourfold_record_tree(record) : NULL;
    const fourfold_verdict *verdict = fourfold_record_judge(record);
    if (wants_tree && !verdict->error) {
        check_rewriting(tree, verdict);
    }

    size_t length = 0;
    fourfold_record_text(record, &length);
    fourfold_place place = fourfold_record_place(record);
    char text[200];
    append_text(output, text,
                (size_t)snprintf(text, sizeof text, "\n%zu:%zu, %zu bytes at %zu, %zu plies\n",
                                 (size_t)place.line, (size_t)place.column, length,
                                 (size_t)place.offset, verdict->plies));
    if (verdict->error) {
        note_error(output, verdict->error);
    }
    for (size_t i = 0; i < verdict->warning_count; i++) {
        note_error(output, &verdict->warnings[i]);
    }
    if (verdict->position) {
        append_fen(output, verdict->position);
    }
}

static fourfold_buffer verdicts_of(Source source)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = 1;
    options.chunk_bytes = source.is_thorough ? 16 : 8192;
    options.context = &source;
    options.read = read_some;
    options.visit = note_game;
    fourfold_reader *reader = NULL;
    REQUIRE(fourfold_reader_new(&options, &reader, NULL) == FOURFOLD_OK);
    fourfold_buffer verdicts = {0};
    for (;;) {
        const fourfold_buffer *batch = NULL;
        REQUIRE(fourfold_reader_next(reader, &batch, NULL) == FOURFOLD_OK);
        if (!batch) {
            break;
        }
        append_text(&verdicts, batch->data, batch->length);
    }
    fourfold_reader_free(reader);
    return verdicts;
}

/* A certain start in the second half of the input must be the start of a game. */
static void check_game_start(const char *text, size_t size, const fourfold_buffer *verdicts)
{
    size_t start = size / 2 + fourfold_find_game_start(text + size / 2, size - size / 2);
    char note[40];
    snprintf(note, sizeof note, " bytes at %zu,", start);
    REQUIRE(start == size || (verdicts->data && strstr(verdicts->data, note)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fourfold_buffer quick = verdicts_of((Source){data, size, false});
    fourfold_buffer thorough = verdicts_of((Source){data, size, true});
    check_game_start((const char *)data, size, &quick);
    require_same(&quick, &thorough);
    return 0;
}
