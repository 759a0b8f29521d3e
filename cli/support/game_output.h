/* All that a worker has to say of one game, as bytes that travel to the main thread. */
#ifndef CLI_GAME_OUTPUT_H
#define CLI_GAME_OUTPUT_H

#include "job.h"

typedef struct Piece {
    const char *data;
    size_t length;
} Piece;

typedef struct Parcel {
    Piece result;
    Piece diagnostics;
    Piece reject; /* the game's text, for --rejects */
    size_t warnings;
    bool rejected;
    const char *gap; /* a blank line, in the line ends that the reject has; NULL for no reject */
} Parcel;

/* The scan's visitor; its context is the job. */
void pack_parcel(void *context, const fourfold_entry *entry, fourfold_buffer *out);
Parcel unpack_parcel(const fourfold_scan_item *item);

#endif
