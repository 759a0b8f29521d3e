/* What the name of an output file promises. */
#ifndef CLI_FILE_NAMES_H
#define CLI_FILE_NAMES_H

#include <stdbool.h>

#define GAME_SUFFIXES ".pgn .pgn4"

/* Whether the name, less any compression suffix, ends in one of these suffixes, in any case:
 * ".pgn .pgn4". Either may be NULL. */
bool name_ends_in(const char *path, const char *suffixes);

/* Reports wrong usage, and returns false, if the name given to the option promises a well-known
 * format that is not among `written`. */
bool check_output_name(const char *option, const char *path, const char *written);

#endif
