/* Options as tables, which both the parser and --help read. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <fourfold.h>

/* Set one of `flag`, `text`, `number`, `choice` and `take`. */
typedef struct Option {
    const char *name;  /* without its dashes; NULL ends a table */
    const char *value; /* what --help calls the value; NULL if there is none */
    const char *help;
    bool *flag;
    const char **text;
    uint64_t *number; /* from `least` to `most`; a `most` of 0 sets no bound */
    uint64_t least;
    uint64_t most;
    int *choice; /* the place, from 0, of the word given among those of `value`: "pgn|pgn4" */
    /* Called for each use. Returns false once it has reported wrong usage. */
    bool (*take)(void *context, const char *name, const char *value);
    void *context;
} Option;

/* The options that several commands have. */
enum {
    TAKES_OUTPUT = 1,  /* -o */
    TAKES_RULES = 2,   /* --variant, --rules */
    TAKES_LETTERS = 4, /* --piece-letters */
    TAKES_STRICT = 8,
    TAKES_THREADS = 16,
    TAKES_ENCODING = 32,
    TAKES_FEN_STYLE = 64 /* --legal-en-passant, --shredder */
};

typedef struct Syntax {
    const char *operands; /* "POSITION [STEP...]" */
    const char *about;    /* a few lines, each ending in a line feed */
    const char *example;  /* one command */
    const char *writes;   /* the suffixes that suit -o: ".pgn .pgn4"; NULL for plain text */
    const Option *options;
    const Option *conditions;                 /* a second table, under its own heading; or NULL */
    unsigned shared;                          /* TAKES_ flags */
    void (*more_help)(fourfold_buffer *text); /* appends to the options; or NULL */
} Syntax;

typedef struct Arguments {
    fourfold_options options;
    const char *output;   /* or NULL */
    const char *encoding; /* of the input, or NULL */
    uint32_t threads;     /* 0 if not given */
    uint32_t fen_flags;
    char **operands;
    int operand_count;
    int exit_status; /* when parsing says to stop */
} Arguments;

/* False if the command is not to run: --help is printed, or wrong usage is reported. */
bool parse_arguments(const Syntax *syntax, int argc, char **argv, Arguments *arguments);

/* Reads decimal digits and nothing else. */
bool parse_number(const char *text, uint64_t *number);

/* Reports wrong usage of the running command, and returns EXIT_TROUBLE. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
