#include "inputs.h"

#include "diagnostics.h"
#include "exit_status.h"

#include <fourfold_archive.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const InputOptions *wanted;
    fourfold_input *file;
    fourfold_error file_error;
    const char *name;
    uint64_t count;
    bool done;
    int status;
} Source;

fourfold_node main_line_node(const fourfold_tree *tree, uint64_t plies, uint64_t *reached)
{
    fourfold_node node = FOURFOLD_ROOT;
    for (*reached = 0; *reached < plies && fourfold_tree_next(tree, node); ++*reached) {
        node = fourfold_tree_next(tree, node);
    }
    return node;
}

/* Goes by the first word, so that a position with a mistake in it is still reported as one. */
static bool looks_like_position(const char *text, size_t length)
{
    char head[256];
    snprintf(head, sizeof head, "%.*s", length < sizeof head ? (int)length : 255, text);
    char *word = head + strspn(head, "\xEF\xBB\xBF\xC2\xA0\"' \t\r\n");
    word[strcspn(word, "\xC2\"' \t\r\n")] = '\0';
    size_t rank = strspn(word, "12345678PNBRQKpnbrqk");
    bool is_fen = rank > 0 && word[rank] == '/' && strchr(word, '-') == NULL;
    bool is_fen4 = strspn(word, "RBYG") == 1 && word[1] == '-';
    fourfold_setup *named = NULL;
    bool is_name = fourfold_setup_parse(word, strlen(word), &named, NULL) == FOURFOLD_OK;
    fourfold_setup_free(named);
    return is_fen || is_fen4 || is_name || strncmp(word, "960:", 4) == 0;
}

static void note_status(Source *source, int status)
{
    source->status = worse_status(source->status, status);
}

static void note_file_error(Source *source)
{
    note_status(source, report_error(&(Origin){.name = source->name}, &source->file_error));
    source->done = true;
}

static bool next_is_wanted(Source *source)
{
    source->count++;
    return !source->done && (source->wanted->only == 0 || source->wanted->only == source->count);
}

static void show_input(Source *source, const Input *input, const Origin *origin)
{
    if (input->verdict.error != NULL && input->verdict.error->code == FOURFOLD_NO_MEMORY) {
        source->file_error = *input->verdict.error;
        note_file_error(source);
        return;
    }
    fourfold_buffer diagnostics = {0};
    append_verdict(&diagnostics, origin, &input->verdict);
    report_text(diagnostics.data, diagnostics.length);
    fourfold_buffer_free(&diagnostics);
    note_status(source, input->verdict.error != NULL ? EXIT_REJECTED : EXIT_ACCEPTED);

    int status = source->wanted->show(source->wanted->context, input);
    note_status(source, status);
    source->done = status != EXIT_ACCEPTED || source->wanted->only != 0;
}

static void show_position(Source *source, const fourfold_position_text *position)
{
    if (!next_is_wanted(source)) {
        return;
    }
    Input input = {.index = source->count};
    char *text = strndup(position->text, position->length);
    fourfold_game *game = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    if (text == NULL ||
        fourfold_game_new(text, source->wanted->options, &game, &error) != FOURFOLD_OK ||
        fourfold_tree_from_game(game, &input.tree) != FOURFOLD_OK) {
        error.line = position->line + (error.line > 0 ? error.line - 1 : 0);
        error.column += error.column == 0;
        input.verdict.error = &error;
    }
    Origin origin = {.name = source->name, .text = position->text, .length = position->length};
    show_input(source, &input, &origin);
    free(text);
    fourfold_tree_free(input.tree);
    fourfold_game_free(game);
}

static void read_positions(Source *source)
{
    fourfold_position_texts *texts = NULL;
    if (fourfold_position_texts_new(source->file, &texts) != FOURFOLD_OK) {
        note_status(source, report_trouble("out of memory"));
        return;
    }
    while (!source->done) {
        fourfold_position_text next;
        if (fourfold_position_texts_next(texts, &next, &source->file_error) != FOURFOLD_OK) {
            note_file_error(source);
        } else if (next.text == NULL) {
            break;
        } else {
            show_position(source, &next);
        }
    }
    fourfold_position_texts_free(texts);
}

static ptrdiff_t read_bytes(void *context, char *into, size_t capacity)
{
    Source *source = context;
    return fourfold_input_read(source->file, into, capacity, &source->file_error);
}

static void show_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Source *source = context;
    if (next_is_wanted(source)) {
        Input input = {source->count, record, fourfold_record_tree(record), {0}};
        input.verdict = *fourfold_record_judge(record);
        Origin origin = record_origin(source->name, record);
        show_input(source, &input, &origin);
    }
}

static void read_games(Source *source)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = 1;
    options.options = source->wanted->options;
    options.context = source;
    options.read = read_bytes;
    options.visit = show_game;
    fourfold_reader *reader = NULL;
    fourfold_error error;
    fourfold_status status = fourfold_reader_new(&options, &reader, &error);
    for (bool more = true; status == FOURFOLD_OK && more && !source->done;) {
        const fourfold_buffer *batch = NULL;
        status = fourfold_reader_next(reader, &batch, &error);
        more = batch != NULL;
    }
    fourfold_reader_free(reader);
    if (status != FOURFOLD_OK && !source->done) {
        source->file_error = status == FOURFOLD_READ_FAILED ? source->file_error : error;
        note_file_error(source);
    }
}

static void read_file(Source *source)
{
    const char *path = source->wanted->path;
    fourfold_input_options opening = {.encoding = source->wanted->encoding,
                                      .takes_positions = true};
    if (fourfold_input_open(path, &opening, &source->file, &source->file_error) != FOURFOLD_OK) {
        note_file_error(source);
    }
    while (!source->done) {
        const char *name = NULL;
        source->name = path;
        if (fourfold_input_next(source->file, &name, &source->file_error) != FOURFOLD_OK) {
            note_file_error(source);
        }
        if (name == NULL) {
            break;
        }
        source->name = name;
        size_t length = 0;
        const char *head = fourfold_input_peek(source->file, &length);
        if (fourfold_input_left_out(source->file)) {
            report_left_out(name, fourfold_input_left_out(source->file));
        } else if (length > 0 && looks_like_position(head, length)) {
            read_positions(source);
        } else {
            read_games(source);
        }
    }
    fourfold_input_free(source->file);
}

int read_inputs(const InputOptions *wanted)
{
    const char *path = wanted->path;
    Source source = {.wanted = wanted, .name = path};
    if (access(path, F_OK) != 0 && looks_like_position(path, strlen(path))) {
        source.name = "position";
        show_position(&source, &(fourfold_position_text){path, strlen(path), 1});
    } else {
        read_file(&source);
    }
    if (source.count == 0 && source.status == EXIT_ACCEPTED) {
        report_trouble("%s holds no game and no position", path);
        return EXIT_REJECTED;
    }
    if (source.count < wanted->only && source.status == EXIT_ACCEPTED) {
        return report_trouble("there is no game %" PRIu64 ": %s holds %" PRIu64, wanted->only, path,
                              source.count);
    }
    return source.status;
}

bool has_main_line_error(const Input *input)
{
    return input->verdict.error != NULL && !input->verdict.error_in_variation;
}
