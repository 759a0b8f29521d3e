/* What format and merge share: a job whose games go through a rewriter, with its options. */
#ifndef CLI_REWRITE_H
#define CLI_REWRITE_H

#include "options.h"

/* `syntax` has only the texts for --help. Returns the exit status. */
int run_rewrite(Syntax syntax, bool merges, int argc, char **argv);

#endif
