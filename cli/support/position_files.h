/* The frame of a command that reads positions from files, and writes a line for each. */
#ifndef CLI_POSITION_FILES_H
#define CLI_POSITION_FILES_H

#include "arguments.h"
#include "output.h"

/* Make it the first member of the command's own record, and set `arguments` and `visit`. */
typedef struct PositionRun PositionRun;
struct PositionRun {
    Arguments arguments;
    void (*visit)(PositionRun *run, const fourfold_setup *setup);
    Output *output;
    const char *file;
    fourfold_position_text text; /* of the position in hand */
    bool read_any;
    bool broken; /* the output is not whole */
    int status;
};

/* Visits each position that is well formed, and returns the exit status. */
int run_on_positions(PositionRun *run);

/* Reports a fault of the position in hand. The error's place, if it has one, is within its text. */
void reject_position(PositionRun *run, fourfold_error *error);
/* Rejects a FEN that cannot be played, with all the reasons. A FEN4 always passes. */
bool validate_position(PositionRun *run, const fourfold_setup *setup);
/* NULL stands for a line that there was no memory for. */
void write_position_line(PositionRun *run, const char *line, size_t length);

#endif
