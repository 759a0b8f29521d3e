/* The commands. Each gets its own name as argv[0], and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "support/exit_status.h"

int command_check(int argc, char **argv);
int command_export(int argc, char **argv);
int command_format(int argc, char **argv);
int command_filter(int argc, char **argv);
int command_position(int argc, char **argv);
int command_fen(int argc, char **argv);
int command_perft(int argc, char **argv);
int command_view(int argc, char **argv);
int command_play(int argc, char **argv);

#endif
