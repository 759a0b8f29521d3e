/* Cutting an engine's command into words. No shell is involved. */
#ifndef CLI_MATCH_COMMAND_WORDS_H
#define CLI_MATCH_COMMAND_WORDS_H

/* Spaces part words, unless they are in quotes or after a backslash, or the whole command is the
 * path of a file. Returns the words and a closing NULL, as one block for free(); or NULL, and sets
 * `*problem`. */
char **split_command(const char *command, const char **problem);

#endif
