/* What the name of an output file promises. */
#ifndef CLI_FILE_NAMES_H
#define CLI_FILE_NAMES_H

#include <fourfold_archive.h>

#define GAME_SUFFIXES ".pgn .pgn4"

/* Reports wrong usage, and returns false, if the name given to the option promises a well-known
 * format that is not among `written`. */
bool check_output_name(const char *option, const char *path, const char *written);

#endif
