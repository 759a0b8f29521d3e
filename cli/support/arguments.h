/* Parses a command's arguments by its option tables. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "options.h"

typedef struct Arguments {
    fourfold_options options;
    const char *output;   /* or NULL */
    const char *rejects;  /* the file for rejected games, or NULL */
    const char *encoding; /* of the input, or NULL */
    uint64_t threads;     /* 0 if not given */
    uint32_t fen_flags;
    char **positional; /* the arguments that are not options */
    int positional_count;
    bool help;
    int exit_status; /* when parsing says to stop */
} Arguments;

/* False if the command is not to run: --help is printed, or wrong usage is reported. */
bool parse_arguments(const Syntax *syntax, int argc, char **argv, Arguments *arguments);

/* Makes --help call this in place of print_help, which is how the completions get the tables. */
void set_help_writer(int (*writer)(const Usage *usage));

#endif
