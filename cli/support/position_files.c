#include "position_files.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "input_paths.h"

static void report(PositionRun *run, const Origin *origin, const fourfold_error *error)
{
    run->status = worse_status(run->status, report_error(origin, error));
    run->broken |= error->code == FOURFOLD_NO_MEMORY;
}

void reject_position(PositionRun *run, fourfold_error *error)
{
    const fourfold_position_text *text = &run->text;
    if (error->line == 0) {
        error->offset = 0;
        error->line = error->column = 1;
    }
    error->line += text->line - 1;
    report(run, &(Origin){.name = run->file, .text = text->text, .length = text->length}, error);
}

bool validate_position(PositionRun *run, const fourfold_setup *setup)
{
    enum { MAX_REASONS = 16 };
    fourfold_error reasons[MAX_REASONS];
    if (fourfold_setup_board(setup) != FOURFOLD_BOARD_8) {
        return true;
    }
    size_t count = fourfold_setup_validate(setup, &run->arguments.options, reasons, MAX_REASONS);
    for (size_t i = 0; i < count && i < MAX_REASONS; i++) {
        reject_position(run, &reasons[i]);
    }
    return count == 0;
}

void write_position_line(PositionRun *run, const char *line, size_t length)
{
    if (!line) {
        report_trouble("out of memory");
    }
    run->broken |= !line || !output_write(run->output, line, length);
}

static void read_position(PositionRun *run)
{
    fourfold_setup *setup = NULL;
    fourfold_error error;
    if (fourfold_setup_parse(run->text.text, run->text.length, &setup, &error) == FOURFOLD_OK) {
        run->visit(run, setup);
    } else {
        reject_position(run, &error);
    }
    fourfold_setup_free(setup);
}

static void read_text(PositionRun *run, fourfold_input *input, const char *file)
{
    run->file = file;
    fourfold_position_texts *texts = NULL;
    fourfold_error error = {.code = FOURFOLD_NO_MEMORY, .message = "out of memory"};
    fourfold_status status = fourfold_position_texts_new(input, &texts);
    while (status == FOURFOLD_OK && !run->broken) {
        status = fourfold_position_texts_next(texts, &run->text, &error);
        run->read_any |= status == FOURFOLD_OK;
        if (!run->text.text) {
            break;
        }
        read_position(run);
    }
    if (status != FOURFOLD_OK) {
        report(run, &(Origin){.name = file}, &error);
    }
    fourfold_position_texts_free(texts);
}

static void read_file(PositionRun *run, const char *path, bool in_folder)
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
            read_text(run, input, name);
        }
    }
    if (status != FOURFOLD_OK) {
        report(run, &(Origin){.name = path}, &error);
    }
    fourfold_input_free(input);
}

static int read_files(PositionRun *run, const fourfold_paths *paths)
{
    run->output = output_open(run->arguments.output, paths);
    if (!run->output) {
        return EXIT_TROUBLE;
    }
    for (size_t i = 0; i < paths->count && !run->broken; i++) {
        read_file(run, paths->names[i], paths->in_folder[i]);
    }
    if (run->broken || (run->status != EXIT_ACCEPTED && !run->read_any)) {
        output_discard(run->output);
        return run->broken ? EXIT_TROUBLE : run->status;
    }
    return output_commit(run->output) ? run->status : EXIT_TROUBLE;
}

int run_on_positions(PositionRun *run)
{
    fourfold_paths paths = {0};
    int status = collect_paths(&run->arguments, &paths) ? read_files(run, &paths) : EXIT_TROUBLE;
    fourfold_paths_free(&paths);
    return status;
}
