#include "inputs.h"

#include "support/diagnostics.h"
#include "support/exit_status.h"
#include "support/input_paths.h"

#include <fourfold_archive.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const SubjectReading *reading;
    fourfold_input *input;
    fourfold_error input_error;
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

static void note_input_error(Source *source)
{
    note_status(source, report_error(&(Origin){.name = source->name}, &source->input_error));
    source->done = true;
}

static bool next_is_wanted(Source *source)
{
    source->count++;
    return !source->done && (source->reading->only == 0 || source->reading->only == source->count);
}

static void offer(Source *source, const Subject *subject, const Origin *origin)
{
    if (subject->verdict.error != NULL && subject->verdict.error->code == FOURFOLD_NO_MEMORY) {
        source->input_error = *subject->verdict.error;
        note_input_error(source);
        return;
    }
    fourfold_buffer diagnostics = {0};
    append_verdict(&diagnostics, origin, &subject->verdict);
    report_text(diagnostics.data, diagnostics.length);
    fourfold_buffer_free(&diagnostics);
    note_status(source, subject->verdict.error != NULL ? EXIT_REJECTED : EXIT_ACCEPTED);

    int status = source->reading->show(source->reading->context, subject);
    note_status(source, status);
    source->done = status != EXIT_ACCEPTED || source->reading->only != 0;
}

static void offer_position(Source *source, const fourfold_position_text *position)
{
    if (!next_is_wanted(source)) {
        return;
    }
    Subject subject = {.index = source->count};
    char *text = strndup(position->text, position->length);
    fourfold_game *game = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    if (text == NULL ||
        fourfold_game_new(text, source->reading->options, &game, &error) != FOURFOLD_OK ||
        fourfold_tree_from_game(game, &subject.tree) != FOURFOLD_OK) {
        error.line = position->line + (error.line > 0 ? error.line - 1 : 0);
        error.column += error.column == 0;
        subject.verdict.error = &error;
    }
    Origin origin = {.name = source->name, .text = position->text, .length = position->length};
    offer(source, &subject, &origin);
    free(text);
    fourfold_tree_free(subject.tree);
    fourfold_game_free(game);
}

static void read_positions(Source *source)
{
    fourfold_position_texts *texts = NULL;
    if (fourfold_position_texts_new(source->input, &texts) != FOURFOLD_OK) {
        note_status(source, report_trouble("out of memory"));
        return;
    }
    while (!source->done) {
        fourfold_position_text next;
        if (fourfold_position_texts_next(texts, &next, &source->input_error) != FOURFOLD_OK) {
            note_input_error(source);
        } else if (next.text == NULL) {
            break;
        } else {
            offer_position(source, &next);
        }
    }
    fourfold_position_texts_free(texts);
}

static ptrdiff_t read_bytes(void *context, char *into, size_t capacity)
{
    Source *source = context;
    return fourfold_input_read(source->input, into, capacity, &source->input_error);
}

static void offer_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Source *source = context;
    if (next_is_wanted(source)) {
        Subject subject = {source->count, record, fourfold_record_tree(record), {0}};
        subject.verdict = *fourfold_record_judge(record);
        Origin origin = record_origin(source->name, record);
        offer(source, &subject, &origin);
    }
}

static void read_games(Source *source)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = 1;
    options.options = source->reading->options;
    options.context = source;
    options.read = read_bytes;
    options.visit = offer_game;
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
        source->input_error = status == FOURFOLD_READ_FAILED ? source->input_error : error;
        note_input_error(source);
    }
}

static void read_file(Source *source)
{
    const char *path = source->reading->path;
    fourfold_input_options reading = {.encoding = source->reading->encoding,
                                      .takes_positions = true};
    if (fourfold_input_open(path, &reading, &source->input, &source->input_error) != FOURFOLD_OK) {
        note_input_error(source);
    }
    while (!source->done) {
        const char *name = NULL;
        source->name = path;
        if (fourfold_input_next(source->input, &name, &source->input_error) != FOURFOLD_OK) {
            note_input_error(source);
        }
        if (name == NULL) {
            break;
        }
        source->name = name;
        size_t length = 0;
        const char *head = fourfold_input_peek(source->input, &length);
        if (fourfold_input_left_out(source->input)) {
            report_left_out(name, fourfold_input_left_out(source->input));
        } else if (length > 0 && looks_like_position(head, length)) {
            read_positions(source);
        } else {
            read_games(source);
        }
    }
    fourfold_input_free(source->input);
}

int read_subjects(const SubjectReading *reading)
{
    const char *path = reading->path;
    Source source = {.reading = reading, .name = path};
    if (access(path, F_OK) != 0 && looks_like_position(path, strlen(path))) {
        source.name = "position";
        offer_position(&source, &(fourfold_position_text){path, strlen(path), 1});
    } else {
        read_file(&source);
    }
    if (source.count == 0 && source.status == EXIT_ACCEPTED) {
        report_trouble("%s holds no game and no position", path);
        return EXIT_REJECTED;
    }
    if (source.count < reading->only && source.status == EXIT_ACCEPTED) {
        return report_trouble("there is no game %" PRIu64 ": %s holds %" PRIu64, reading->only,
                              path, source.count);
    }
    return source.status;
}

bool is_cut_by_error(const Subject *subject)
{
    static const char aside[] = "in a variation";
    const fourfold_error *error = subject->verdict.error;
    return error != NULL && strncmp(error->message, aside, strlen(aside)) != 0;
}
