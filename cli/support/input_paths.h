/* What several commands make of their operands. */
#ifndef CLI_INPUT_PATHS_H
#define CLI_INPUT_PATHS_H

#include "arguments.h"

#include <fourfold_archive.h>

/* The operands as files, with folders opened; standard input if there are none. */
bool collect_paths(const Arguments *arguments, fourfold_paths *paths);

#define POSITION_HELP                                                                              \
    "POSITION is a FEN, a FEN4, or a name: start, 960:N, 4PC, 4PCo, 4PCb, 4PCn,\n4PCrg, 2PC, "     \
    "chaturaji.\n"

/* For a position given as an argument. Returns the exit status. */
int report_bad_position(const char *name, const char *text, const fourfold_error *error);

#endif
