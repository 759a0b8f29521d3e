#include "commands.h"
#include "support/diagnostics.h"
#include "support/input_paths.h"
#include "support/output.h"

enum { KEEP_BOARD = -1, TO_FEN, TO_FEN4 };

typedef struct Run {
    Arguments arguments;
    int to;
    Output *output;
    fourfold_buffer line;
    bool read_any;
    bool broken; /* the output is not whole */
    int status;
} Run;

static void report(Run *run, const Origin *origin, const fourfold_error *error)
{
    run->status = worse_status(run->status, report_error(origin, error));
    run->broken |= error->code == FOURFOLD_NO_MEMORY;
}

/* The error's place is within the position's text, if it has one. */
static void reject(Run *run, const char *file, const fourfold_position_text *text,
                   fourfold_error *error)
{
    if (error->line == 0) {
        error->offset = 0;
        error->line = error->column = 1;
    }
    error->line += text->line - 1;
    report(run, &(Origin){.name = file, .text = text->text, .length = text->length}, error);
}

/* A FEN must be playable. A FEN4 need not be, and rules do not come into it. */
static bool validate(Run *run, const fourfold_setup *setup, const char *file,
                     const fourfold_position_text *text)
{
    enum { MAX_REASONS = 16 };
    fourfold_error reasons[MAX_REASONS];
    if (fourfold_setup_board(setup) != FOURFOLD_BOARD_8) {
        return true;
    }
    size_t count = fourfold_setup_validate(setup, &run->arguments.options, reasons, MAX_REASONS);
    for (size_t i = 0; i < count && i < MAX_REASONS; i++) {
        reject(run, file, text, &reasons[i]);
    }
    return count == 0;
}

static void write_setup(Run *run, const fourfold_setup *setup)
{
    size_t room = 0;
    size_t length = 1023;
    char *into = NULL;
    do {
        room = length + 1;
        into = fourfold_buffer_reserve(&run->line, room);
        length = into ? fourfold_setup_fen(setup, run->arguments.fen_flags, into, room) : 0;
    } while (length >= room);
    if (into) {
        into[length] = '\n';
    } else {
        report_trouble("out of memory");
    }
    run->broken |= !into || !output_write(run->output, into, length + 1);
}

static void clean_position(Run *run, const char *file, const fourfold_position_text *text)
{
    fourfold_board board = run->to == TO_FEN ? FOURFOLD_BOARD_8 : FOURFOLD_BOARD_14;
    fourfold_setup *setup = NULL;
    fourfold_setup *converted = NULL;
    fourfold_error error;
    if (fourfold_setup_parse(text->text, text->length, &setup, &error) != FOURFOLD_OK) {
        reject(run, file, text, &error);
        return;
    }
    if (validate(run, setup, file, text)) {
        if (run->to == KEEP_BOARD || fourfold_setup_board(setup) == board) {
            write_setup(run, setup);
        } else if (fourfold_setup_convert(setup, board, &converted, &error) != FOURFOLD_OK) {
            reject(run, file, text, &error);
        } else if (validate(run, converted, file, text)) {
            write_setup(run, converted);
        }
    }
    fourfold_setup_free(converted);
    fourfold_setup_free(setup);
}

static void clean_text(Run *run, fourfold_input *input, const char *file)
{
    fourfold_position_texts *texts = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    fourfold_status status = fourfold_position_texts_new(input, &texts);
    while (status == FOURFOLD_OK && !run->broken) {
        fourfold_position_text text;
        status = fourfold_position_texts_next(texts, &text, &error);
        run->read_any |= status == FOURFOLD_OK;
        if (!text.text) {
            break;
        }
        clean_position(run, file, &text);
    }
    if (status != FOURFOLD_OK) {
        report(run, &(Origin){.name = file}, &error);
    }
    fourfold_position_texts_free(texts);
}

static void clean_file(Run *run, const char *path, bool in_folder)
{
    fourfold_input_options reading = {
        .encoding = run->arguments.encoding, .takes_positions = true, .in_folder = in_folder};
    fourfold_input *input = NULL;
    fourfold_error error;
    fourfold_status status = fourfold_input_open(path, &reading, &input, &error);
    for (const char *name = path; status == FOURFOLD_OK && name && !run->broken;) {
        status = fourfold_input_next(input, &name, &error);
        if (fourfold_input_left_out(input)) {
            report_left_out(name, fourfold_input_left_out(input));
        } else if (name) {
            clean_text(run, input, name);
        }
    }
    if (status != FOURFOLD_OK) {
        report(run, &(Origin){.name = path}, &error);
    }
    fourfold_input_free(input);
}

static int clean_files(Run *run, const fourfold_paths *paths)
{
    run->output = output_open(run->arguments.output, paths);
    if (!run->output) {
        return EXIT_TROUBLE;
    }
    for (size_t i = 0; i < paths->count && !run->broken; i++) {
        clean_file(run, paths->names[i], paths->in_folder[i]);
    }
    if (run->broken || (run->status != EXIT_ACCEPTED && !run->read_any)) {
        output_discard(run->output);
        return run->broken ? EXIT_TROUBLE : run->status;
    }
    return output_commit(run->output) ? run->status : EXIT_TROUBLE;
}

int command_fen(int argc, char **argv)
{
    Run run = {.to = KEEP_BOARD};
    const Option options[] = {
        {"to", "fen|fen4", "convert two-player positions", .choice = &run.to},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about = "Reads FEN, EPD, FEN4 or names such as 4PC and 960:518, one to a line or a FEN4\n"
                 "on fifteen, and writes each in clean form on one line. A FEN must be a legal\n"
                 "position; a FEN4 need not be.\n",
        .example = "echo start | fourfold fen --to fen4",
        .writes = ".fen .fen4 .epd",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES | TAKES_FEN_STYLE,
    };
    if (!parse_arguments(&syntax, argc, argv, &run.arguments)) {
        return run.arguments.exit_status;
    }
    fourfold_paths paths = {0};
    bool collected = collect_paths(&run.arguments, &paths);
    int status = collected ? clean_files(&run, &paths) : EXIT_TROUBLE;
    fourfold_paths_free(&paths);
    fourfold_buffer_free(&run.line);
    return status;
}
