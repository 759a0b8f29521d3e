/* A command's options as tables. The parser, --help and the shell completions all read them. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <fourfold.h>

/* Set one of `flag`, `text`, `number`, `choice` and `take`. */
typedef struct Option {
    const char *name;  /* without its dashes; NULL ends a table */
    const char *value; /* what --help calls the value, which choices.h may know; or NULL */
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
    char letter; /* of the short form, or 0 */
} Option;

/* The options that several commands have. */
enum {
    TAKES_OUTPUT = 1,  /* -o */
    TAKES_RULES = 2,   /* --variant, --rules */
    TAKES_LETTERS = 4, /* --piece-letters */
    TAKES_STRICT = 8,
    TAKES_THREADS = 16,
    TAKES_ENCODING = 32,
    TAKES_FEN_STYLE = 64, /* --legal-en-passant, --shredder */
    TAKES_REJECTS = 128
};

typedef struct Syntax {
    const char *synopsis; /* the positional arguments: "POSITION [STEP...]" */
    const char *about;    /* a few lines, each ending in a line feed */
    const char *example;  /* one command */
    const char *writes;   /* the suffixes that suit -o: ".pgn .pgn4"; NULL for plain text */
    const Option *options;
    const Option *conditions;                 /* a second table, under its own heading; or NULL */
    unsigned shared;                          /* TAKES_ flags */
    void (*more_help)(fourfold_buffer *text); /* appends to the options; or NULL */
} Syntax;

enum { MAX_OPTIONS = 96 };

/* All of a command's options in one list: its own, the shared ones, then its conditions. */
typedef struct Usage {
    const char *command;
    const Syntax *syntax;
    Option options[MAX_OPTIONS];
    size_t count;
    size_t first_condition;
} Usage;

#endif
