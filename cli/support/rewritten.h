/* The files that a rewriter fills: one output or a folder of them, and the report of a merge. */
#ifndef CLI_REWRITTEN_H
#define CLI_REWRITTEN_H

#include "output.h"

#include <fourfold_rewriter.h>

/* Starts from all zeros. */
typedef struct Rewritten {
    fourfold_rewriter *rewriter;
    const char *folder; /* of a split, or NULL */
    Output *part;
    fourfold_buffer part_path;
    Output *report; /* or NULL */
} Rewritten;

/* All return false once they have said why. The folder must be empty, or is made. */
bool rewritten_use_folder(Rewritten *rewritten, const char *folder);
/* Writes all that the rewriter has ready: games to `output`, unless there is a folder. */
bool rewritten_write(Rewritten *rewritten, Output *output);
/* Gives the folder's last file and the report their names. */
bool rewritten_commit(Rewritten *rewritten);
void rewritten_free(Rewritten *rewritten);

#endif
