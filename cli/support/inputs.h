/* Reading the games of a file, or its positions, one after another. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include <fourfold.h>

/* One game of the file. A position is a game with no moves. */
typedef struct Input {
    uint64_t index;          /* from 1 */
    fourfold_record *record; /* NULL for a position */
    fourfold_tree *tree;     /* as far as it is accepted; NULL if the start is unusable */
    fourfold_verdict verdict;
} Input;

/* Whether the verdict's error is where the main line stops. */
bool has_main_line_error(const Input *input);

typedef struct InputOptions {
    const char *path;     /* where there is no such file, this may be a position itself */
    const char *encoding; /* or NULL */
    const fourfold_options *options;
    uint64_t only; /* the index of the one input wanted, or 0 for all */
    void *context;
    /* Returns an exit status. Reading stops at any but EXIT_ACCEPTED, and `show` has said why. */
    int (*show)(void *context, const Input *input);
} InputOptions;

/* Reports every error and warning of the inputs shown. Returns the worst exit status. */
int read_inputs(const InputOptions *wanted);

/* The node after `plies` of the main line, or its last; sets `*reached` to the plies up to it. */
fourfold_node main_line_node(const fourfold_tree *tree, uint64_t plies, uint64_t *reached);

#endif
