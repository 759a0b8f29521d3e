/* The list of commands. To add one, write its `command_NAME` in a file of this folder and give it
 * a line here. Its help and its completions come from the Syntax that it parses. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "support/exit_status.h"

#define EACH_COMMAND(COMMAND)                                                                      \
    COMMAND(check, "replay and judge every game")                                                  \
    COMMAND(export, "write a row for each game or move, as JSON Lines or CSV")                     \
    COMMAND(format, "write the games again in clean form")                                         \
    COMMAND(filter, "write the games that match, as they stood")                                   \
    COMMAND(merge, "write each game once, with all that its copies had")                           \
    COMMAND(position, "play steps from a position, and show the board and state")                  \
    COMMAND(fen, "write positions in clean form, or convert them")                                 \
    COMMAND(winnable, "say who can still mate, with a proof")                                      \
    COMMAND(perft, "count the legal move paths from a position")                                   \
    COMMAND(match, "play engines against each other, and give their Elo")                          \
    COMMAND(view, "draw a game as a web page, or a position as SVG")                               \
    COMMAND(play, "play in the terminal")

/* Each gets its own name as argv[0], and returns the exit status. */
#define DECLARE_COMMAND(name, summary) int command_##name(int argc, char **argv);
EACH_COMMAND(DECLARE_COMMAND)

typedef struct Command {
    const char *name; /* NULL ends the table */
    const char *summary;
    int (*run)(int argc, char **argv);
} Command;

extern const Command COMMANDS[];

#endif
