#include "commands.h"
#include "support/diagnostics.h"
#include "support/input_paths.h"
#include "support/output.h"

enum { KEEP_BOARD = -1, TO_FEN, TO_FEN4 };

typedef struct Cleaning {
    Arguments arguments;
    int to;
    Output *output;
    fourfold_buffer line;
    bool read_any;
    bool broken; /* the output is not whole */
    int status;
} Cleaning;

static void report(Cleaning *cleaning, const Origin *origin, const fourfold_error *error)
{
    cleaning->status = worse_status(cleaning->status, report_error(origin, error));
    cleaning->broken |= error->code == FOURFOLD_NO_MEMORY;
}

/* The error's place is within the position's text, if it has one. */
static void reject(Cleaning *cleaning, const char *file, const fourfold_position_text *text,
                   fourfold_error *error)
{
    if (error->line == 0) {
        error->offset = 0;
        error->line = error->column = 1;
    }
    error->line += text->line - 1;
    report(cleaning, &(Origin){.name = file, .text = text->text, .length = text->length}, error);
}

/* A FEN must be playable. A FEN4 need not be, and rules do not come into it. */
static bool validate(Cleaning *cleaning, const fourfold_setup *setup, const char *file,
                     const fourfold_position_text *text)
{
    enum { MAX_REASONS = 16 };
    fourfold_error reasons[MAX_REASONS];
    if (fourfold_setup_board(setup) != FOURFOLD_BOARD_8) {
        return true;
    }
    size_t count =
        fourfold_setup_validate(setup, &cleaning->arguments.options, reasons, MAX_REASONS);
    for (size_t i = 0; i < count && i < MAX_REASONS; i++) {
        reject(cleaning, file, text, &reasons[i]);
    }
    return count == 0;
}

static void write_setup(Cleaning *cleaning, const fourfold_setup *setup)
{
    size_t room = 0;
    size_t length = 1023;
    char *into = NULL;
    do {
        room = length + 1;
        into = fourfold_buffer_reserve(&cleaning->line, room);
        length = into ? fourfold_setup_fen(setup, cleaning->arguments.fen_flags, into, room) : 0;
    } while (length >= room);
    if (into) {
        into[length] = '\n';
    } else {
        report_trouble("out of memory");
    }
    cleaning->broken |= !into || !output_write(cleaning->output, into, length + 1);
}

static void clean_position(Cleaning *cleaning, const char *file, const fourfold_position_text *text)
{
    fourfold_board board = cleaning->to == TO_FEN ? FOURFOLD_BOARD_8 : FOURFOLD_BOARD_14;
    fourfold_setup *setup = NULL;
    fourfold_setup *converted = NULL;
    fourfold_error error;
    if (fourfold_setup_parse(text->text, text->length, &setup, &error) != FOURFOLD_OK) {
        reject(cleaning, file, text, &error);
        return;
    }
    if (validate(cleaning, setup, file, text)) {
        if (cleaning->to == KEEP_BOARD || fourfold_setup_board(setup) == board) {
            write_setup(cleaning, setup);
        } else if (fourfold_setup_convert(setup, board, &converted, &error) != FOURFOLD_OK) {
            reject(cleaning, file, text, &error);
        } else if (validate(cleaning, converted, file, text)) {
            write_setup(cleaning, converted);
        }
    }
    fourfold_setup_free(converted);
    fourfold_setup_free(setup);
}

static void clean_text(Cleaning *cleaning, fourfold_input *input, const char *file)
{
    fourfold_position_texts *texts = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    fourfold_status status = fourfold_position_texts_new(input, &texts);
    while (status == FOURFOLD_OK && !cleaning->broken) {
        fourfold_position_text text;
        status = fourfold_position_texts_next(texts, &text, &error);
        cleaning->read_any |= status == FOURFOLD_OK;
        if (!text.text) {
            break;
        }
        clean_position(cleaning, file, &text);
    }
    if (status != FOURFOLD_OK) {
        report(cleaning, &(Origin){.name = file}, &error);
    }
    fourfold_position_texts_free(texts);
}

static void clean_file(Cleaning *cleaning, const char *path, bool in_folder)
{
    fourfold_input_options reading = {
        .encoding = cleaning->arguments.encoding, .takes_positions = true, .in_folder = in_folder};
    fourfold_input *input = NULL;
    fourfold_error error;
    fourfold_status status = fourfold_input_open(path, &reading, &input, &error);
    for (const char *name = path; status == FOURFOLD_OK && name && !cleaning->broken;) {
        status = fourfold_input_next(input, &name, &error);
        if (fourfold_input_left_out(input)) {
            report_left_out(name, fourfold_input_left_out(input));
        } else if (name) {
            clean_text(cleaning, input, name);
        }
    }
    if (status != FOURFOLD_OK) {
        report(cleaning, &(Origin){.name = path}, &error);
    }
    fourfold_input_free(input);
}

static int clean_files(Cleaning *cleaning, const fourfold_paths *paths)
{
    cleaning->output = output_open(cleaning->arguments.output, paths);
    if (!cleaning->output) {
        return EXIT_TROUBLE;
    }
    for (size_t i = 0; i < paths->count && !cleaning->broken; i++) {
        clean_file(cleaning, paths->names[i], paths->in_folder[i]);
    }
    if (cleaning->broken || (cleaning->status != EXIT_ACCEPTED && !cleaning->read_any)) {
        output_discard(cleaning->output);
        return cleaning->broken ? EXIT_TROUBLE : cleaning->status;
    }
    return output_commit(cleaning->output) ? cleaning->status : EXIT_TROUBLE;
}

int command_fen(int argc, char **argv)
{
    Cleaning cleaning = {.to = KEEP_BOARD};
    const Option options[] = {
        {"to", "fen|fen4", "convert two-player positions", .choice = &cleaning.to},
        {0},
    };
    const Syntax syntax = {
        .operands = "[FILE...]",
        .about = "Reads FEN, EPD, FEN4 or names such as 4PC and 960:518, one to a line or a FEN4\n"
                 "on fifteen, and writes each in clean form on one line. A FEN must be a legal\n"
                 "position; a FEN4 need not be.\n",
        .example = "echo start | fourfold fen --to fen4",
        .writes = ".fen .fen4 .epd",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES | TAKES_FEN_STYLE,
    };
    if (!parse_arguments(&syntax, argc, argv, &cleaning.arguments)) {
        return cleaning.arguments.exit_status;
    }
    fourfold_paths paths = {0};
    bool collected = collect_paths(&cleaning.arguments, &paths);
    int status = collected ? clean_files(&cleaning, &paths) : EXIT_TROUBLE;
    fourfold_paths_free(&paths);
    fourfold_buffer_free(&cleaning.line);
    return status;
}
