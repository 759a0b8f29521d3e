/* Reading a table of openings: lichess's tab-separated files, or games such as those of eco.pgn. */
#include "common.h"
#include "table/columns.h"
#include "table/openings.h"

#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_BYTES = 64 << 20, MOST_FIELDS = 16 };

typedef struct Loader {
    fourfold_openings *openings;
    const char *file;
    fourfold_buffer text; /* all of that file */
    size_t read;          /* how much of it the reader of games has taken */
    fourfold_error fault; /* the first */
} Loader;

static bool fail(Loader *loader, uint64_t line, fourfold_status code, const char *message)
{
    if (loader->fault.code == FOURFOLD_OK && line > 0) {
        ft_fail(&loader->fault, code, "%s:%" PRIu64 ": %s", loader->file, line, message);
    } else if (loader->fault.code == FOURFOLD_OK) {
        ft_fail(&loader->fault, code, "%s: %s", loader->file, message);
    }
    return false;
}

static bool fail_memory(Loader *loader)
{
    return fail(loader, 0, FOURFOLD_NO_MEMORY, "out of memory");
}

/* ---- Tab-separated rows ---------------------------------------------------------------------- */

/* Without the spaces around it, or the quotes that a spreadsheet adds. */
static const char *clean_field(char *field)
{
    field += strspn(field, " ");
    size_t length = strlen(field);
    while (length > 0 && field[length - 1] == ' ') {
        field[--length] = '\0';
    }
    if (length >= 2 && field[0] == '"' && field[length - 1] == '"') {
        char *into = field;
        for (size_t i = 1; i < length - 1; i++) {
            i += field[i] == '"' && field[i + 1] == '"';
            *into++ = field[i];
        }
        *into = '\0';
    }
    return field;
}

/* Cuts the next line into fields, and moves past it. Those that it lacks are empty. */
static void take_row(char **rest, const char *fields[MOST_FIELDS])
{
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    for (size_t i = 0; i < MOST_FIELDS; i++) {
        fields[i] = line ? clean_field(strsep(&line, "\t")) : "";
    }
}

static size_t find_field(const char *fields[MOST_FIELDS], const char *name)
{
    size_t i = 0;
    while (i < MOST_FIELDS && strcasecmp(fields[i], name) != 0) {
        i++;
    }
    return i;
}

static bool add_row(Loader *loader, uint64_t line, const char *moves, fourfold_opening opening)
{
    if (!*moves) {
        return (!*opening.eco && !*opening.name) ||
               fail(loader, line, FOURFOLD_WRONG_FORMAT, "this row has no moves");
    }
    fourfold_tree *tree = NULL;
    fourfold_error error;
    if (fourfold_tree_parse(moves, strlen(moves), NULL, &tree, &error) != FOURFOLD_OK) {
        return fail(loader, line, error.code, error.message);
    }
    bool added = ft_openings_add(loader->openings, tree, opening);
    fourfold_tree_free(tree);
    return added || fail_memory(loader);
}

static bool add_rows(Loader *loader, char *rest)
{
    const char *fields[MOST_FIELDS];
    size_t eco = 0;
    size_t name = 0;
    size_t moves = 0;
    uint64_t line = 1;
    bool going = false;
    for (; !going && *rest; line++) { /* a title may stand above the header */
        take_row(&rest, fields);
        eco = find_field(fields, "eco");
        name = find_field(fields, "name");
        moves = find_field(fields, "pgn");
        going = eco < MOST_FIELDS && name < MOST_FIELDS && moves < MOST_FIELDS;
    }
    if (!going) {
        return fail(loader, 1, FOURFOLD_WRONG_FORMAT,
                    "a table needs the columns eco, name and pgn, with tabs between them");
    }
    for (; going && *rest; line++) {
        take_row(&rest, fields);
        going = add_row(loader, line, fields[moves],
                        (fourfold_opening){.eco = fields[eco], .name = fields[name]});
    }
    return going;
}

/* ---- Games ----------------------------------------------------------------------------------- */

static ptrdiff_t read_text(void *context, char *into, size_t capacity)
{
    Loader *loader = context;
    size_t count = ft_min(capacity, loader->text.length - loader->read);
    memcpy(into, loader->text.data + loader->read, count);
    loader->read += count;
    return (ptrdiff_t)count;
}

static void add_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Loader *loader = context;
    fourfold_tree *tree = fourfold_record_tree(record);
    const fourfold_error *error = fourfold_record_judge(record)->error;
    fourfold_opening opening = {fourfold_record_tag(record, "ECO"),
                                fourfold_record_tag(record, "Opening"),
                                fourfold_record_tag(record, "Variation")};
    if (error) {
        fail(loader, error->line, error->code, error->message);
    } else if ((opening.eco || opening.name) && !ft_openings_add(loader->openings, tree, opening)) {
        fail_memory(loader);
    }
}

static bool add_games(Loader *loader)
{
    fourfold_reader_options options = {.size = sizeof options,
                                       .threads = 1,
                                       .context = loader,
                                       .read = read_text,
                                       .visit = add_game};
    fourfold_reader *reader = NULL;
    fourfold_status status = fourfold_reader_new(&options, &reader, NULL);
    for (const fourfold_buffer *batch = &loader->text; status == FOURFOLD_OK && batch;) {
        status = fourfold_reader_next(reader, &batch, NULL);
    }
    fourfold_reader_free(reader);
    return status == FOURFOLD_OK ? loader->fault.code == FOURFOLD_OK : fail_memory(loader);
}

/* ---- Files ----------------------------------------------------------------------------------- */

static bool holds_rows(const char *file, const char *text)
{
    text += strspn(text, " \r\n");
    const char *word = text + (*text == '"');
    bool has_header = (*word | ' ') >= 'a' && (*word | ' ') <= 'z' &&
                      strcspn(text, "\t,;") < strcspn(text, "\r\n");
    return has_header || (*text && fourfold_name_ends_in(file, ".tsv"));
}

static bool add_text(Loader *loader, fourfold_input *input)
{
    enum { PIECE = 64 << 10 };
    fourfold_buffer *text = &loader->text;
    text->length = loader->read = 0;
    for (ptrdiff_t count = 1; count > 0; text->length += (size_t)count) {
        char *into = ft_reserve(text, PIECE);
        fourfold_error error;
        if (!into) {
            return fail_memory(loader);
        }
        if (text->length > MOST_BYTES) {
            return fail(loader, 0, FOURFOLD_LIMIT, "a file of openings may have up to 64 MiB");
        }
        count = fourfold_input_read(input, into, PIECE, &error);
        if (count < 0) {
            return fail(loader, 0, error.code, error.message);
        }
    }
    text->data[text->length] = '\0';
    char *start = text->data + (strncmp(text->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    return holds_rows(loader->file, start) ? add_rows(loader, start) : add_games(loader);
}

/* A folder or an archive of tables also holds a licence, scripts and the like. */
static bool is_named_as_table(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') : path;
    return strcasestr(name, ".tsv") || strcasestr(name, ".pgn");
}

static bool add_file(Loader *loader, const char *path)
{
    fourfold_input *input = NULL;
    fourfold_error error;
    loader->file = path;
    fourfold_status status =
        fourfold_input_open(path, &(fourfold_input_options){.takes_tables = true}, &input, &error);
    bool going = status == FOURFOLD_OK;
    while (going) {
        const char *name = NULL;
        status = fourfold_input_next(input, &name, &error);
        going = status == FOURFOLD_OK && name;
        if (going && (strcmp(name, path) == 0 || is_named_as_table(name))) {
            loader->file = name;
            going = add_text(loader, input);
            loader->file = path;
        }
    }
    fourfold_input_free(input);
    return status == FOURFOLD_OK ? loader->fault.code == FOURFOLD_OK
                                 : fail(loader, 0, error.code, error.message);
}

fourfold_status fourfold_openings_read(const char *path, fourfold_openings **openings,
                                       fourfold_error *error)
{
    static const char usual[] = "/usr/share/pgn-extract/eco.pgn";
    if (!path && access(usual, F_OK) != 0) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT,
                       "name a table, such as lichess's .tsv files, or install %s", usual);
    }
    path = path ? path : usual;
    Loader loader = {.openings = ft_openings_new(), .file = path};
    fourfold_paths paths = {0};
    bool going = (loader.openings && fourfold_paths_add(&paths, path) == FOURFOLD_OK) ||
                 fail_memory(&loader);
    for (size_t i = 0; going && i < paths.count; i++) {
        if (!paths.in_folder[i] || is_named_as_table(paths.names[i])) {
            going = add_file(&loader, paths.names[i]);
        }
    }
    loader.file = path;
    going = going && (ft_openings_finish(loader.openings) > 0 ||
                      fail(&loader, 0, FOURFOLD_WRONG_FORMAT, "it names no opening"));
    fourfold_paths_free(&paths);
    fourfold_buffer_free(&loader.text);
    if (!going) {
        fourfold_openings_free(loader.openings);
        return ft_fail_as(error, &loader.fault);
    }
    *openings = loader.openings;
    return FOURFOLD_OK;
}

fourfold_status fourfold_columns_read_openings(fourfold_columns *columns, const char *path,
                                               fourfold_error *error)
{
    if (!(fourfold_columns_needs(columns) & FOURFOLD_NEEDS_OPENINGS)) {
        return FOURFOLD_OK;
    }
    return fourfold_openings_read(path, &columns->openings, error);
}
