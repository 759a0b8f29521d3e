/* The commands. Each gets its own name as argv[0], and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

enum {
    EXIT_ACCEPTED = 0,
    EXIT_REJECTED = 1, /* a game, position, rule or move; or the input is cut off */
    EXIT_TROUBLE = 2   /* wrong usage, or a file that could not be read or written */
};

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
