/* Making one game of its copies. */
#ifndef ARCHIVE_JOIN_H
#define ARCHIVE_JOIN_H

#include "merge/copies.h"

typedef struct Joined {
    fourfold_tree *tree;    /* the caller's; NULL if no copy could be read again */
    size_t count;           /* of the copies in it */
    fourfold_buffer report; /* a line of JSON, if there are several */
    fourfold_buffer unread; /* the text of those that writing has taken past a limit */
} Joined;

/* Empties the buffers first. False if memory ran out. */
bool fa_join_copies(Spool *spool, const SpoolEntry *copies, size_t count, const PlayerTags *players,
                    Joined *joined);

#endif
