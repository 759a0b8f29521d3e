/* The text of `fourfold COMMAND --help`. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options.h"

/* Returns the exit status. */
int print_help(const Usage *usage);

#endif
