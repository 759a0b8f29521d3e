/* The files that a command is to read. */
#ifndef CLI_INPUT_PATHS_H
#define CLI_INPUT_PATHS_H

#include "arguments.h"

#include <fourfold_archive.h>

/* The positional arguments as files, with folders opened; standard input if there are none. */
bool collect_paths(const Arguments *arguments, fourfold_paths *paths);

#endif
