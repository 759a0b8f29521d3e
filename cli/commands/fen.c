#include "commands.h"
#include "support/position_files.h"

#include <fourfold_rewriter.h>

enum { KEEP_BOARD = -1, TO_FEN, TO_FEN4, TO_EPD };

typedef struct Run {
    PositionRun positions;
    int to;
    fourfold_buffer line;
} Run;

static void write_epd(Run *run, const fourfold_setup *setup, bool is_converted)
{
    const fourfold_position_text *source = &run->positions.text;
    fourfold_buffer *line = &run->line;
    line->length = 0;
    fourfold_append_epd(line, setup, run->positions.arguments.fen_flags, source->text,
                        is_converted ? 0 : source->length);
    fourfold_buffer_append(line, "\n", 1);
    write_position_line(&run->positions, line->failed ? NULL : line->data, line->length);
}

static void write_setup(Run *run, const fourfold_setup *setup, bool is_converted)
{
    if (run->to == TO_EPD) {
        write_epd(run, setup, is_converted);
        return;
    }
    uint32_t flags = run->positions.arguments.fen_flags;
    size_t room = 0;
    size_t length = 1023;
    char *into = NULL;
    do {
        room = length + 1;
        into = fourfold_buffer_reserve(&run->line, room);
        length = into ? fourfold_setup_fen(setup, flags, into, room) : 0;
    } while (length >= room);
    if (into) {
        into[length] = '\n';
    }
    write_position_line(&run->positions, into, length + 1);
}

static void clean_position(PositionRun *positions, const fourfold_setup *setup)
{
    Run *run = (Run *)positions;
    fourfold_board board = run->to == TO_FEN4 ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8;
    fourfold_setup *converted = NULL;
    fourfold_error error;
    if (!validate_position(positions, setup)) {
        return;
    }
    if (run->to == KEEP_BOARD || fourfold_setup_board(setup) == board) {
        write_setup(run, setup, false);
    } else if (fourfold_setup_convert(setup, board, &converted, &error) != FOURFOLD_OK) {
        reject_position(positions, &error);
    } else if (validate_position(positions, converted)) {
        write_setup(run, converted, true);
    }
    fourfold_setup_free(converted);
}

int command_fen(int argc, char **argv)
{
    Run run = {.positions.visit = clean_position, .to = KEEP_BOARD};
    const Option options[] = {
        {"to", "fen|fen4|epd", "convert two-player positions; EPD keeps its operations",
         .choice = &run.to},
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
    if (!parse_arguments(&syntax, argc, argv, &run.positions.arguments)) {
        return run.positions.arguments.exit_status;
    }
    int status = run_on_positions(&run.positions);
    fourfold_buffer_free(&run.line);
    return status;
}
