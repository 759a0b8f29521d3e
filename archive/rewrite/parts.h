/* Sharing out games, once they are in order, among the files of a split. */
#ifndef ARCHIVE_PARTS_H
#define ARCHIVE_PARTS_H

#include "io/spool.h"
#include "rewrite/settings.h"

/* Starts from all zeros. */
typedef struct Parts {
    char stem[256]; /* from the tag's value */
    uint64_t games; /* with that stem */
    char name[256];
} Parts;

/* The name of the file that this game begins; NULL if it goes where the last one went. */
const char *fa_part_begun_by(Parts *parts, const Settings *settings, const Packed *game);

#endif
