/* Working on the next few files of a scan on other threads, since a small file cannot be shared
 * out among them. The results are taken in order. */
#ifndef ARCHIVE_READ_AHEAD_H
#define ARCHIVE_READ_AHEAD_H

#include "common.h"

typedef struct SmallFile {
    fourfold_buffer batch; /* what the workers make of all its games */
    uint64_t bytes;
    bool has_game;
} SmallFile;

/* Called on any thread, with an empty batch. False leaves the file to be read in its turn. */
typedef bool ReadSmallFile(const void *context, size_t index, SmallFile *file);

typedef struct ReadAhead ReadAhead;

/* `threads` counts the caller's. NULL without memory. */
ReadAhead *fa_read_ahead_new(size_t file_count, uint32_t threads, ReadSmallFile *read,
                             const void *context);
/* Takes the next file, which holds until the next call; NULL if it was left. */
const SmallFile *fa_read_ahead_next(ReadAhead *ahead);
void fa_read_ahead_free(ReadAhead *ahead);

#endif
